# Spring raid: centres change hands in Spring too.
name: {en: Spring Raid, fr: Raid de printemps}
designer: none
extends: standard
house-rules: {edition: 1971}
rules: [spring-raid]
