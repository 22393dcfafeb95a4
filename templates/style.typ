// The page and the type of every document.

#import "theme.typ": *

#let house-style(body) = {
  set page(paper: "a4", margin: margin)
  set text(font: serif, size: 10.3pt, fill: ink, lang: data.lang, region: if data.lang == "en" { "GB" }, hyphenate: true)
  set par(justify: true, leading: 0.56em, spacing: 0.56em)
  show heading.where(level: 3): set block(above: 1.3em, below: 0.7em)
  show heading: set par(justify: false)
  show list: set block(spacing: 0.8em)
  show enum: set block(spacing: 0.8em)
  set footnote.entry(separator: line(length: 22mm, stroke: hairline), indent: 0pt, clearance: 1.4em)
  body
}
