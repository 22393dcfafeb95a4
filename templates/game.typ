// A game's report: one page where it fits, with the map as large as the rest allows.

#import "theme.typ": *
#import "blocks.typ": drawing, render
#import "article.typ": between-parts, flowing, height-of, language-mark, opening, signpost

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

#let with-map(map, head, body, press) = {
  if text-width / (map.width * 1mm) < smallest-map {
    // A large board has a page to itself, after the orders.
    return head + body + press + pagebreak() + drawing(map)
  }
  let free(rest) = (text-height - 7mm - height-of(head + rest)) / (map.height * 1mm)
  let fits = (free(body + press), free(body)).find(factor => factor >= smallest-map)
  head + block(spacing: 1.5mm, drawing(map, most: calc.min(1, if fits == none { free(none) } else { fits }))) + body + press
}

#let game(part, at, colour, used, last: false) = {
  let (head, body, press) = (head(part, at, colour), render(part.body, colour: colour), press(part, colour))
  if part.listing == none {
    let start = opening(head, used)
    return (body: start.body + body + press, used: flowing(body + press, start.used).used)
  }
  let new-page = pagebreak(weak: true)
  if part.map == none {
    // Grids cannot break, so this game starts a page unless all of it fits.
    let whole = block(above: between-parts, head) + body + press
    let fits = used + between-parts + height-of(whole) < text-height
    return (body: if not fits { new-page } + whole, used: flowing(whole, if fits { used + between-parts } else { 0pt }).used)
  }
  let appendix = if part.appendix.len() > 0 { new-page + render(part.appendix, colour: colour) }
  (body: new-page + with-map(part.map, head, body, press) + appendix + if not last { new-page }, used: 0pt)
}
