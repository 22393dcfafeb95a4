// Articles and subzines. Text runs in two balanced columns, or beside its translation.

#import "theme.typ": *
#import "blocks.typ": render

// A text's parts, each a function that gives its content, with those of a list or a paragraph kept apart.
#let pieces(blocks, colour) = {
  let all = ()
  for (at, node) in blocks.enumerate() {
    let whole = if node.t == "list" {
      node.c.enumerate().map(((nth, item)) => node + (c: (item,), start: if node.start != none { node.start + nth }))
    } else { (node,) }
    let follows = at > 0 and blocks.at(at - 1).t == "par" and node.t == "par"
    all += whole.map(one => (
      heading: node.t == "heading",
      body: if follows { par(first-line-indent: (amount: 1.2em, all: true), render(one.c, colour: colour)) } else { render(one, colour: colour) },
    ))
  }
  all
}

// Two columns of nearly equal height, parted between paragraphs. A text too long for that flows over pages.
#let balanced(blocks, colour, head, room) = context {
  let all = pieces(blocks, colour)
  let run(from, to) = all.slice(from, to).map(piece => piece.body).join()
  let height(from, to) = measure(block(width: column-width, run(from, to))).height
  let heights = range(all.len()).map(at => height(at, at + 1) + 2.4mm)
  let total = heights.sum(default: 0pt)
  let cuts = range(1, all.len() + 1).filter(at => not all.at(at - 1).heading or at == all.len())
  let taller(at) = { let left = heights.slice(0, at).sum(); calc.max(left, total - left + 1mm) }
  let cut = if total < 2 * room { cuts.sorted(key: taller).at(0, default: 0) }
  let columns-of(cut) = grid(columns: (1fr, 1fr), gutter: gutter, run(0, cut), run(cut, all.len()))
  if cut != none and measure(block(width: text-width, head + columns-of(cut))).height < room {
    block(breakable: false, above: 9mm, head + columns-of(cut))
  } else {
    if head != none { pagebreak(weak: true); head }
    columns(2, gutter: gutter, run(0, all.len()))
  }
}

// `head` is kept with the start of the text.
#let prose(text-of, colour, head: none) = {
  set text(lang: text-of.lang)
  let body = text-of.body
  if text-of.paired {
    block(sticky: true, above: 9mm, breakable: false, head)
    return render(body, colour: colour)
  }
  // What is too wide for a column interrupts the columns.
  let runs = ((),)
  for node in body {
    if node.at("wide", default: false) { runs += (node, ()) } else { runs.last().push(node) }
  }
  for (at, run) in runs.enumerate() {
    if type(run) == dictionary { render(run, colour: colour) }
    else if run.len() > 0 { balanced(run, colour, if at == 0 { head }, text-height - 22mm) }
    else if at == 0 { block(sticky: runs.len() > 1, above: 9mm, head) }
  }
}

#let language-mark(words) = if words != none {
  box(stroke: 0.5pt + quiet, inset: (x: 1.4mm, y: 1mm), baseline: 1mm, radius: 0.6mm, sans(words, size: 8pt, fill: quiet))
}

// The heading that the contents, the bookmarks and the running heads find a part by.
#let signpost(part, at, look) = {
  show heading: it => look
  [#heading(level: if part.within == none { 1 } else { 2 }, part.title.dedup().join(" / "))#label("part-" + str(at))]
}

#let article(part, at, colour, above: none) = {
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
  prose(part.text, colour, head: head)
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
