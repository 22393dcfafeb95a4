# Stab (rd10), with the details of Stephen Agar's revision: only conflicts are published.
name: Stab
designer: Andy Evans
extends: standard
house-rules: {edition: 1971}
rules: [conflicts-only, free-start]
