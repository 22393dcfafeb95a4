# Night and Fog (rd26): private flyers, and a public report two seasons late.
name: {en: Night and Fog, fr: Nuit et Brouillard}
designer: Philippe Crepey
extends: winter-1900
rules: [flyers]
