format: 1
number: 2
date: 1990-07-15
deadline: 1990-09-07
fillers: filler-pigeon.svg
house-rules-fixed: yes
house-rules:
  edition: 2023
