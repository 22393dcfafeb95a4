// Articles and subzines. Text runs in two balanced columns, or beside its translation.

#import "theme.typ": *
#import "blocks.typ": render

// Typst cannot balance columns, and asking it where each article starts would take a pass for each.
// So the functions here keep their own estimate of `used`, the height taken on the current page, and
// give it back with their content. A wrong estimate only leaves two columns uneven.

#let between-parts = 9mm
#let height-of(body, width: text-width) = measure(block(width: width, body)).height
#let flowing(body, used) = (body: body, used: calc.rem((used + height-of(body)).mm(), text-height.mm()) * 1mm)

// A text's blocks, with a list's items apart, so that a column can end at any of them.
#let pieces(blocks, colour) = {
  let all = ()
  for (at, node) in blocks.enumerate() {
    let whole = if node.t == "list" {
      node.c.enumerate().map(((nth, item)) => node + (c: (item,), start: if node.start != none { node.start + nth }))
    } else { (node,) }
    let follows = at > 0 and blocks.at(at - 1).t == "par" and node.t == "par"
    all += whole.map(one => (
      heading: node.t == "heading",
      gap: (par: 0.56em, list: 0.8em, heading: 1.45em).at(node.t, default: 1.5em).to-absolute(),
      body: if follows { par(first-line-indent: (amount: 1.2em, all: true), render(one.c, colour: colour)) } else { render(one, colour: colour) },
    ))
  }
  all
}

// Two columns that fill each page, and end level on the last.
#let balanced(blocks, colour, used) = {
  let all = pieces(blocks, colour)
  let (ends, total) = ((), 0pt)
  for piece in all {
    total += height-of(piece.body, width: column-width) + piece.gap
    ends.push(total)
  }
  let notes = (json.encode(blocks).matches("\"footnote\"").len() * 9mm)
  // What the earlier pages hold. Each column loses about a line at its foot.
  let (earlier, room) = (0pt, text-height - used - notes)
  while total - earlier > 2 * room - 6mm {
    (earlier, room, used) = (earlier + 2 * calc.max(room - 3mm, 0pt), text-height, 0pt)
  }
  let taller(at) = calc.max(ends.at(at - 1) - earlier, total - ends.at(at - 1) + 1mm)
  let cuts = range(1, all.len()).filter(at => not all.at(at - 1).heading and ends.at(at - 1) - earlier > 9mm)
  let cut = cuts.filter(at => taller(at) < room - 12mm).sorted(key: taller).at(0, default: none)
  let run(from, to) = all.slice(from, to).map(piece => piece.body).join()
  let body = if cut == none { run(0, all.len()) } else { run(0, cut) + colbreak() + run(cut, all.len()) }
  let last = if cut == none { calc.min(calc.max(total - earlier, 0pt), room) } else { taller(cut) }
  (body: columns(2, gutter: gutter, body), used: used + last + if earlier == 0pt { notes } else { 0pt })
}

#let prose(words, colour, used) = {
  if words.paired { return flowing(text(lang: words.lang, render(words.body, colour: colour)), used) }
  // What is too wide for a column interrupts the columns.
  let runs = ((),)
  for node in words.body {
    if node.at("wide", default: false) { runs += (node, ()) } else { runs.last().push(node) }
  }
  let body = []
  for run in runs.filter(run => run.len() > 0) {
    let next = if type(run) == array { balanced(run, colour, used) } else {
      let wide = render(run, colour: colour)
      flowing(wide, if run.t == "figure" and used + height-of(wide) > text-height { 0pt } else { used + 3mm })
    }
    (body, used) = (body + next.body, next.used)
  }
  (body: text(lang: words.lang, body), used: used)
}

// A new page, unless a heading and a fair start fit on this one.
#let opening(head, used) = {
  let start = used + if used > 0pt { between-parts } else { 0pt } + height-of(head) + 4.5mm
  let head = block(above: between-parts, below: 4.5mm, breakable: false, sticky: true, head)
  if start > text-height - 36mm and not bilingual { (body: pagebreak(weak: true) + head, used: height-of(head) + 4.5mm) } else { (body: head, used: start) }
}

#let language-mark(words) = if words != none {
  box(stroke: 0.5pt + quiet, inset: (x: 1.4mm), outset: (y: 1mm), radius: 0.6mm, sans(words, size: 8pt, fill: quiet))
}

// The heading that the contents, the bookmarks and the running heads find a part by.
#let signpost(part, at, look) = {
  show heading: it => look
  [#heading(level: if part.within == none { 1 } else { 2 }, part.title.dedup().join(" / "))#label("part-" + str(at))]
}

#let article(part, at, colour, used, above: none) = {
  let size = if part.within == none { 23pt } else { 17pt }
  let title(words) = display(words, size: if part.title.len() > 1 { size * 0.8 } else { size }, fill: navy)
  let head = {
    set par(justify: false, leading: 0.45em)
    above
    if part.within == none { block(below: 3.2mm, line(length: 100%, stroke: 1.6pt + colour)) }
    signpost(part, at, block(spacing: 0pt, if part.title.len() > 1 {
      grid(columns: (1fr, 1fr), gutter: gutter, title(part.title.first()), text(lang: data.second, title(part.title.last())))
    } else { title(part.title.first()) }))
    let by(words) = sans(words, size: 10pt, fill: colour, weight: "bold")
    let byline = if part.byline == none { none }
      else if part.text.paired { grid(columns: (1fr, 1fr), gutter: gutter, by(part.byline.first()), by(part.byline.last())) }
      else { by(inline-pair(part.byline)) + h(1em) }
    block(above: 3.2mm, below: 4.5mm, byline + language-mark(part.text.mark))
  }
  if bilingual and not part.text.paired {
    // After paired text the estimate is too rough to balance columns by, so this is set as on a new page.
    let start = opening(head, 0pt)
    let rest = prose(part.text, colour, start.used)
    let short = height-of(start.body + rest.body) < 0.6 * text-height
    return (body: if short { block(breakable: false, above: between-parts, start.body + rest.body) } else { pagebreak(weak: true) + start.body + rest.body }, used: 0pt)
  }
  let start = opening(head, used)
  let rest = prose(part.text, colour, start.used)
  (body: start.body + rest.body, used: rest.used)
}

#let subzine-masthead(part, at) = {
  let (own, colour) = (part.masthead, rgb(part.masthead.colour))
  let frame = (paint: colour, thickness: 1pt, dash: "dashed")
  block(width: 100%, fill: cream, stroke: frame, inset: 5mm, above: 9mm, below: 6mm, breakable: false, sticky: true, {
    set par(justify: false, leading: 0.45em)
    grid(columns: (1fr, auto), gutter: 5mm, align: horizon, {
      kicker(inline-pair(labels.subzine), fill: colour)
      signpost(part, at, block(above: 3mm, below: 3mm, {
        display(own.title.first(), size: 28pt, fill: colour)
        if own.title.len() > 1 { block(above: 3mm, text(lang: data.second, display(own.title.last(), size: 17pt, fill: colour))) }
      }))
      if own.subtitle != none { block(spacing: 2.6mm, emph(own.subtitle.join(" / "))) }
      let credits = (if own.edited-by != none { (inline-pair(own.edited-by),) } else { () }) + own.contact
      if credits.len() > 0 { block(above: 2.6mm, sans(size: 9pt, credits.map(one => [#one]).join([ · ]))) }
    }, if own.number != none {
      rotate(-8deg, circle(radius: 10mm, stroke: 1.2pt + colour, inset: 0pt, align(center + horizon, fitted(display(own.number, size: 14pt, fill: colour), 16mm))))
    })
  })
}
