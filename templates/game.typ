// A game's report: one page where it fits, with the map as large as the rest allows.

#import "theme.typ": *
#import "blocks.typ": drawing, render
#import "article.typ": language-mark, signpost

#let head(part, at, colour) = block(below: 2.6mm, sticky: true, breakable: false, {
  set par(justify: false, leading: 0.45em)
  if part.listing == none { block(below: 3.2mm, line(length: 100%, stroke: 1.6pt + colour)) }
  let title = signpost(part, at, block(display(inline-pair(part.title), size: 23pt, fill: navy)))
  if part.listing == none { title } else {
    let facts = (inline-pair(part.listing.variant),) + if part.facts.len() > 0 { (render(part.facts),) }
    grid(columns: (auto, 1fr), gutter: 5mm, align: (bottom, bottom + right), title, {
      kicker(inline-pair(part.listing.state), fill: colour, size: if bilingual { 10pt } else { 12pt })
      block(above: 1.8mm, sans(size: 8.8pt, fill: quiet, facts.map(fact => [#fact]).join([ · ])))
    })
  }
})

#let press(part, colour) = if part.press != none {
  let words = part.press
  let title = if part.press-title.len() > 0 { part.press-title } else { labels.press }
  block(above: 3mm, below: 2mm, sticky: true, {
    kicker(inline-pair(title), fill: colour)
    if part.press-author != none { h(1em) + sans(part.press-author, size: 8.5pt) }
    if words.mark != none { h(1em) + language-mark(words.mark) }
  })
  set text(size: 9.4pt, lang: words.lang)
  set par(leading: 0.48em, spacing: 0.75em, first-line-indent: 0pt)
  render(words.body, colour: colour)
}

#let game(part, at, colour, last: false) = {
  let (head, body, press) = (head(part, at, colour), render(part.body, colour: colour), press(part, colour))
  if part.listing == none { return block(above: 9mm, head) + body + press }
  pagebreak(weak: true)
  head
  if part.map != none {
    context {
      let free(rest) = (text-height - 7mm - measure(block(width: text-width, head + rest)).height) / (part.map.height * 1mm)
      let widest = text-width / (part.map.width * 1mm)
      let fits = (free(body + press), free(body)).find(factor => factor >= smallest-map)
      if widest < smallest-map {
        // A large board has a page to itself, after the orders.
        body
        press
        pagebreak()
        drawing(part.map)
      } else {
        let room = if fits == none { free(none) } else { fits }
        block(spacing: 1.5mm, drawing(part.map, most: calc.min(1, room)))
        body
        press
      }
    }
  } else { body + press }
  if part.appendix.len() > 0 {
    pagebreak(weak: true)
    render(part.appendix, colour: colour)
  }
  if part.map != none and not last { pagebreak(weak: true) }
}
