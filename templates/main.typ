// An issue: the cover, page 1, each part in its running order, and the colophon.

#import "theme.typ": *
#import "front.typ": colophon, cover, page-one, target
#import "back.typ": message-box, subscriptions
#import "parts.typ": run, spare-fillers
#import "style.typ": house-style

#set document(
  title: data.name,
  author: if data.masthead.editor == none { () } else { data.masthead.editor },
  date: if data.day != none { datetime(year: data.day.at(0), month: data.day.at(1), day: data.day.at(2)) },
)
#show: house-style

#let titles = data.parts.map(part => (title: part.title, within: part.within))
#let (name, starts) = (data.name, () => range(titles.len()).map(at => locate(target(at)).page()))

// The first part that starts on this page or, failing that, the one that runs on to it.
#let running-head = context {
  let (number, sheet) = (counter(page).get().first(), here().page())
  if sheet <= 2 { return }
  let pages = starts()
  let at = pages.position(page => page == sheet)
  let at = if at == none { pages.filter(page => page < sheet).len() - 1 } else { at }
  let part = if at >= 0 { titles.at(at) }
  let part = if part != none and part.within != none { titles.at(part.within) } else { part }
  let folio = sans([#number], size: 10pt, weight: "bold", fill: accent)
  let (zine, title) = (kicker(name, fill: quiet, size: 7.5pt), if part != none { fitted(kicker(part.title.dedup().join(" / "), fill: quiet, size: 7.5pt), 110mm) })
  // The cover is the first right-hand page, so page 1 is a left-hand one.
  let cells = if calc.even(sheet) { (folio + h(3mm) + zine, title) } else { (zine, box(title) + h(3mm) + folio) }
  block(stroke: (bottom: hairline), inset: (bottom: 1.5mm), grid(columns: (1fr, auto), align: (bottom, bottom + right), ..cells))
}

#set page(header: running-head, header-ascent: 4mm)

#cover
#counter(page).update(1)
#if data.message-box { place(bottom, float: true, clearance: 6mm, message-box(inline-pair(labels.for-you), none)) }
#page-one

// After a game that fills its page, the colophon would be alone on the last one.
#let ends-with-map = data.parts.len() > 0 and data.parts.last().at("map", default: none) != none
#let early-colophon = ends-with-map and not data.message-box and subscriptions == none
#if early-colophon { place(bottom, float: true, clearance: 6mm, colophon) }

#context run(0, 0)
#spare-fillers

#if not early-colophon { v(1fr) + subscriptions + v(6mm) + colophon }
