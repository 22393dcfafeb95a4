title:
  en: Dead Letter Office
  fr: Bureau des rebuts
subtitle:
  en: What could not be delivered
  fr: Ce qui n'a pu être distribué
editor: Barnaby Quillfeather
number: 15
look: typewriter
colour: '#1f6b57'
running-order: [agony]
