format: 1
question: Which multiplier gives your spider the health of the mystery kind?
hint: Times 0.5 is half. Times 1.5 is the whole, and half as much again.
why: "A multiplier works on the health of the species: {health} × {wanted} = {result}."
vary:
  base: {from: 20, to: 80, step: 10}
  wanted: [0.5, 1.2, 1.5, 2]
  colour: {from: 20, to: 340, step: 40}
  result: =base * wanted
  times: 1
scene:
  toy:
    kind: mixer
    set:
      {species: 1, hue: =colour, lightness: 0.7, chroma: 0.16, size_times: 1, health_times: 1,
       mystery_species: 1, mystery_hue: =colour, mystery_lightness: 0.7, mystery_chroma: 0.16,
       mystery_size_times: 1, mystery_health_times: =wanted}
  map: "."
  monsters:
    - {kind: plain, at: [0.5, 0.5]}
  kinds:
    plain: {based_on: spider, label: Spider, profile: {health: =base}}
  page: {view: kind_gallery}
then: [set: {health_times: =times}]
goal: wrong == 0
linger: 0.4
choices:
  - {label: times 0.5, with: {times: 0.5}}
  - {label: times 1.2, with: {times: 1.2}}
  - {label: times 1.5, with: {times: 1.5}}
  - {label: times 2, with: {times: 2}}
