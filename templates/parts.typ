// The parts in their running order, with art in the gaps between them.

#import "look.typ": *
#import "theme.typ": *
#import "article.typ": article, opening, subzine-masthead
#import "game.typ": game
#import "style.typ": house-type

#let smallest-gap = 48mm

#let filler(art, height) = block(width: 100%, height: height, breakable: false, above: 6mm, layout(room => align(center + horizon, {
  image(art.file, width: 80%, height: calc.max(10mm, calc.min(room.height - 12mm, 60mm)), fit: "contain", alt: labels.picture.first())
  if art.credit != none { block(above: 2mm, sans(inline-pair(art.credit), size: 7.5pt, fill: quiet)) }
})))

// The parts from `first` on: all of them in look 0, the zine's own, and one subzine in any other. It needs context.
// It gives their content, and the fillers that found no gap.
#let run(own, first, used, fillers) = {
  let (parts, body, at) = (data.parts, [], first)
  // A subzine's masthead stays on the page where its first part starts.
  let opens(at) = at < parts.len() and parts.at(at).within == at - 1 and parts.at(at).kind != "subzine"
  while at < parts.len() and (own == 0 or at == first or parts.at(at).within != none and parts.at(at).within >= first) {
    let (part, here) = (parts.at(at), at)
    let colour = if part.within == none { accent } else { rgb(parts.at(part.within).masthead.colour) }
    let above = if opens(at) { subzine-masthead(parts.at(at - 1), at - 1) }
    at += 1
    let placed = if part.look != own {
      import "/look-" + str(part.look) + "/parts.typ" as other
      while at < parts.len() and parts.at(at).within != none and parts.at(at).within >= here { at += 1 }
      (body: pagebreak(weak: true) + other.house-type(context other.run(part.look, here, 0pt, ()).body) + pagebreak(weak: true), used: 0pt, new-page: true)
    } else if part.kind == "article" {
      article(part, here, colour, used, above: above)
    } else if part.kind == "game" {
      game(part, here, colour, used, above: above)
    } else if opens(at) { (body: none, used: used) } else { opening(subzine-masthead(part, here), used) }
    if placed.at("new-page", default: false) and fillers.len() > 0 and used > 0pt and text-height - used > smallest-gap and not bilingual {
      body += filler(fillers.remove(0), 1fr) + pagebreak(weak: true)
    }
    (body, used) = (body + placed.body, placed.used)
  }
  (body: body, fillers: fillers)
}
