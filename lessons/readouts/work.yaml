title: Work
let:
  paths: [budget, 0] # a page without this number gets no meter
rows:
  - {label: Spiders hunting, sum: "{hunters}"}
  - {label: Cells searched each second, sum: "{cells_searched}"}
  - {label: Paths planned each second, sum: "{plans}", tint: blue}
meter: {label: "limit: {paths}", value: plans, limit: paths}
