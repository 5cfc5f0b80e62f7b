format: 1
toy:
  kind: mixer
  set:
    species: 1
    hue: 300
    lightness: 0.6
    chroma: 0.2
    size_times: 1
    health_times: 1
    mystery_species: 3
    mystery_hue: 190
    mystery_lightness: 0.75
    mystery_chroma: 0.12
    mystery_size_times: 1.2
    mystery_health_times: 1.5
    mystery_hides_part: 1
map: .
monsters:
- {kind: spider, at: [0.5, 0.5]}
- {kind: snake, at: [0.5, 0.5]}
- {kind: stunder, at: [0.5, 0.5]}
- {kind: octonaut, at: [0.5, 0.5]}
- {kind: fire-cat, at: [0.5, 0.5]}
- {kind: fire-face, at: [0.5, 0.5]}
- {kind: triangle, at: [0.5, 0.5]}
- {kind: shraps, at: [0.5, 0.5]}
- {kind: spicy, at: [0.5, 0.5]}
page:
  title: zoo/kinds
  age: 10
  text: 'A **kind** is a species with a few changes: a colour, some **multipliers**, a hidden part. Tap a monster to copy
    its recipe. Then change it!'
  more: "The colour is written in **OKLCH**. Lightness goes from black to white, chroma from grey to colourful, and hue once
    round the rainbow. If a screen cannot show a colour, it gets less chroma.\nA kind is a file of about ten lines. It can
    also swap its shot: the fire shraps hides its ice head and throws fireballs."
  teacher:
    aim: A few numbers make many variants, and a multiplier is relative to its base.
    question: How do you work out the multiplier for the mystery kind's health?
    mistake: “Times 1.5 means one and a half more.” It means half as much again.
    answer: 'Divide its health by that of its species. It is a stunder with no horns: hue {mystery_hue}°, lightness {mystery_lightness}
      %, chroma {mystery_chroma}, size × {mystery_size_times} and health × {mystery_health_times}.'
  view: kind_gallery
  instruments: [kind_mixer]
challenge:
  text: Match the mystery kind, and its health too.
  goals:
  - {label: Everything matches, when: wrong == 0, hold: 1}
solution:
- set: {species: 3}
- set: {hue: 190}
- set: {lightness: 0.75}
- set: {chroma: 0.12}
- set: {size_times: 1.2}
- set: {health_times: 1.5}
- set: {hides_part: 1}
- {wait: 1.5}
