// The edition's data, and the fonts, colours and measures that every template shares.

#let data = json("/data.json")
#let labels = data.labels
#let bilingual = data.second != none

#let serif = ("Libertinus Serif", "Roboto", "DejaVu Sans Mono")
#let display-font = ("Vollkorn",) + serif
#let mono-font = ("DejaVu Sans Mono",) + serif

#let inked(colour) = if data.mono { black } else { rgb(colour) }
#let ink = inked("#211e1c")
#let navy = inked("#1d2f4f")
#let quiet = inked("#5d574f")
#let hairline = if data.mono { 0.45pt + black } else { 0.45pt + rgb("#c4bba8") }
#let cream = if data.mono { white } else { rgb("#f6efdd") }
#let accent = rgb(data.masthead.colour)

#let margin = (x: 15mm, top: 19mm, bottom: 15mm)
#let text-width = 210mm - 2 * margin.x
#let text-height = 297mm - margin.top - margin.bottom
#let gutter = 7mm
#let column-width = (text-width - gutter) / 2

// A map's labels are 7.2 pt as drawn, and must not print below 6 pt.
#let smallest-map = 0.84

#let sans(body, ..style) = text(font: ("Roboto",) + serif, stretch: 75%, number-type: "lining", ..style, body)
#let display(body, ..style) = text(font: display-font, weight: 900, hyphenate: false, number-type: "lining", ..style, body)
#let kicker(body, fill: accent, size: 8.5pt) = sans(upper(body), size: size, weight: "bold", tracking: 0.09em, fill: fill)

// The edition's second language, where it shares a line with the first.
#let second(body) = text(lang: data.second, style: "italic", weight: "regular", body)

// A pair holds one string, or two in the bilingual edition.
#let inline-pair(pair) = pair.first() + if pair.len() > 1 and pair.last() != pair.first() { [ \/ ] + second(pair.last()) }
#let stacked-pair(pair) = pair.first() + if pair.len() > 1 and pair.last() != pair.first() { linebreak() + second(pair.last()) }

// Shrinks `body` if it is wider than `width`.
#let fitted(body, width) = context {
  let natural = measure(body).width
  if natural > width { scale(width / natural * 100%, reflow: true, box(width: natural + 1pt, body)) } else { body }
}

// The slanted stripes of an airmail envelope.
#let stripes(width, height: 2.4mm, colour: accent) = {
  let count = calc.round(width / height / 7) * 2
  let step = (width - height) / (count - 0.45)
  pdf.artifact(block(width: width, height: height, spacing: 0pt, for at in range(int(count)) {
    let fill = if calc.even(at) { colour } else { navy }
    place(dx: at * step, polygon(fill: fill, (height, 0pt), (height + step * 0.55, 0pt), (step * 0.55, height), (0pt, height)))
  }))
}
