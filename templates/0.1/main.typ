// An issue: the cover, page 1, each part in its running order, and the colophon.

#import "theme.typ": *
#import "front.typ": colophon, cover, page-one, target
#import "article.typ": article, height-of, opening, subzine-masthead
#import "game.typ": game

#set document(
  title: data.name,
  author: if data.masthead.editor == none { () } else { data.masthead.editor },
  date: if data.day != none { datetime(year: data.day.at(0), month: data.day.at(1), day: data.day.at(2)) },
)
#set text(font: serif, size: 10.3pt, fill: ink, lang: data.lang, region: if data.lang == "en" { "GB" }, hyphenate: true)
#set par(justify: true, leading: 0.56em, spacing: 0.56em)
#show heading.where(level: 3): set block(above: 1.3em, below: 0.7em)
#show heading: set par(justify: false)
#show list: set block(spacing: 0.8em)
#show enum: set block(spacing: 0.8em)
#set footnote.entry(separator: line(length: 22mm, stroke: hairline), indent: 0pt, clearance: 1.4em)

// The first part that starts on this page or, failing that, the one that runs on to it.
#let running-head = context {
  let (number, sheet) = (counter(page).get().first(), here().page())
  if sheet <= 2 { return }
  let pages = range(data.parts.len()).map(at => locate(target(at)).page())
  let at = pages.position(page => page == sheet)
  let at = if at == none { pages.filter(page => page < sheet).len() - 1 } else { at }
  let part = if at >= 0 { data.parts.at(at) }
  let part = if part != none and part.within != none { data.parts.at(part.within) } else { part }
  let folio = sans([#number], size: 10pt, weight: "bold", fill: accent)
  let (zine, title) = (kicker(data.name, fill: quiet, size: 7.5pt), if part != none { fitted(kicker(part.title.dedup().join(" / "), fill: quiet, size: 7.5pt), 110mm) })
  // The cover is the first right-hand page, so page 1 is a left-hand one.
  let cells = if calc.even(sheet) { (folio + h(3mm) + zine, title) } else { (zine, box(title) + h(3mm) + folio) }
  block(stroke: (bottom: hairline), inset: (bottom: 1.5mm), grid(columns: (1fr, auto), align: (bottom, bottom + right), ..cells))
}

#set page(paper: "a4", margin: margin, header: running-head, header-ascent: 4mm)

#cover
#counter(page).update(1)
#page-one

// After a game that fills its page, the colophon would be alone on the last one.
#let ends-with-map = data.parts.len() > 0 and data.parts.last().at("map", default: none) != none
#if ends-with-map { place(bottom, float: true, clearance: 6mm, colophon) }

#context {
  let used = height-of(page-one) + if ends-with-map { height-of(colophon) + 6mm } else { 0pt }
  // A subzine's masthead stays on the page where its first part starts.
  let opens(at) = at < data.parts.len() and data.parts.at(at).within == at - 1 and data.parts.at(at).kind != "subzine"
  for (at, part) in data.parts.enumerate() {
    let colour = if part.within == none { accent } else { rgb(data.parts.at(part.within).masthead.colour) }
    let above = if opens(at) { subzine-masthead(data.parts.at(at - 1), at - 1) }
    let placed = if part.kind == "article" {
      article(part, at, colour, used, above: above)
    } else if part.kind == "game" {
      game(part, at, colour, used, above: above)
    } else if opens(at + 1) { (body: none, used: used) } else { opening(subzine-masthead(part, at), used) }
    placed.body
    used = placed.used
  }
}

#if not ends-with-map { v(1fr) + v(6mm) + colophon }
