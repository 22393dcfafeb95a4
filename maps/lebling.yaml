# Lebling neutrals (rb11): an army stands in each neutral centre.
name: {en: Lebling, fr: Lebling}
designer: Dave Lebling
extends: standard
house-rules: {edition: 1971}
rules: [garrisons]
