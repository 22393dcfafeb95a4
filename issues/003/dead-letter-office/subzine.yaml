title:
  en: Dead Letter Office
  fr: Bureau des rebuts
subtitle:
  en: What could not be delivered
  fr: Ce qui n'a pu être distribué
editor: Barnaby Quillfeather
number: 14
colour: '#1f6b57'
