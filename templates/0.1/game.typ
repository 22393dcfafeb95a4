// A game's report: one page where it fits, with the map as large as the rest allows.

#import "theme.typ": *
#import "blocks.typ": drawing, render
#import "article.typ": between-parts, flowing, height-of, language-mark, signpost

#let head(part, at, colour) = block(below: 2.6mm, sticky: true, breakable: false, {
  set par(justify: false, leading: 0.45em)
  if part.listing == none { block(below: 3.2mm, line(length: 100%, stroke: 1.6pt + colour)) }
  let long = measure(display(inline-pair(part.title), size: 23pt)).width > 95mm and part.listing != none
  let title = signpost(part, at, block(display(inline-pair(part.title), size: if long { 16pt } else { 23pt }, fill: navy)))
  if part.listing == none { title } else {
    let facts = (inline-pair(part.listing.variant),) + if part.facts.len() > 0 { (render(part.facts),) }
    grid(columns: (if long { 95mm } else { auto }, 1fr), gutter: 5mm, align: (bottom, bottom + right), title, {
      kicker(inline-pair(part.listing.state), fill: colour, size: if bilingual { 10pt } else { 12pt })
      block(above: 1.8mm, sans(size: 8.8pt, fill: quiet, facts.map(fact => [#fact]).join([ · ])))
    })
  }
})

#let press(part, colour, tight) = if part.press != none {
  let words = part.press
  let title = if part.press-title.len() > 0 { part.press-title } else if part.listing != none { labels.press } else { ("",) }
  block(above: if tight { 2mm } else { 3mm }, below: 1.8mm, sticky: true, {
    kicker(inline-pair(title), fill: colour)
    if part.press-author != none { h(1em) + sans(part.press-author, size: 8.5pt) }
    if words.mark != none { h(1em) + language-mark(words.mark) }
  })
  set text(size: if tight { 8.6pt } else { 9.4pt }, lang: words.lang)
  set par(leading: if tight { 0.42em } else { 0.48em }, spacing: if tight { 0.55em } else { 0.75em }, first-line-indent: 0pt)
  render(words.body, colour: colour, tight: tight)
}

// The first of these that fits the page: everything; everything set tight; all but the press; the map alone.
#let with-map(part, head, colour) = {
  let (map, orders) = (part.map, tight => render(part.body, colour: colour, tight: tight))
  let all(tight) = orders(tight) + press(part, colour, tight)
  if text-width / (map.width * 1mm) < smallest-map {
    // A large board has a page to itself, after the orders.
    return (body: head + all(false) + pagebreak() + drawing(map), over: none)
  }
  let free(rest) = (text-height - 3.5mm - height-of(head + rest)) / (map.height * 1mm)
  let page(room, rest) = head + block(width: 100%, spacing: 1.5mm, drawing(map, most: calc.min(1, room))) + rest
  for (tight, least) in ((false, 0.88), (true, smallest-map)) {
    let room = free(all(tight))
    if room >= least { return (body: page(room, all(tight)), over: none) }
  }
  let tight = free(orders(false)) < 0.88
  let room = free(orders(tight))
  if room >= smallest-map {
    let over = press(part, colour, false)
    (body: page(room, orders(tight)) + pagebreak(weak: true) + over, over: over)
  } else {
    let over = all(height-of(all(false)) > text-height)
    (body: page(calc.max(free(none), smallest-map), none) + pagebreak() + over, over: over)
  }
}

#let game(part, at, colour, used, above: none) = {
  let (head, new-page) = (above + head(part, at, colour), pagebreak(weak: true))
  if part.map != none {
    let (body, over) = with-map(part, head, colour)
    // A second page is not left half empty.
    let appendix = render(part.appendix, colour: colour)
    if over == none and appendix == none { return (body: new-page + body + new-page, used: 0pt) }
    return (body: new-page + body + if over == none { new-page } + appendix, used: flowing(over + appendix, 0pt).used)
  }
  let rest = render(part.body, colour: colour) + press(part, colour, false)
  // Grids and short tables cannot break, so these are kept whole where a page can hold them.
  let whole = block(above: between-parts, breakable: height-of(head + rest) > 0.7 * text-height, head + rest)
  let fits = used + between-parts + height-of(whole) < text-height
  let long = height-of(whole) > 0.7 * text-height and used > 0.3 * text-height and not bilingual
  (body: if long { new-page } + whole, used: flowing(whole, if (fits or height-of(whole) > 0.7 * text-height) and not long { used + between-parts } else { 0pt }).used)
}
