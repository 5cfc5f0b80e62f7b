format: 1
toy:
  kind: mixer
  set:
    {species: 1, hue: 300, lightness: 0.6, chroma: 0.2, size_times: 1, health_times: 1,
     mystery_species: 8, mystery_hue: 140, mystery_lightness: 0.75, mystery_chroma: 0.16,
     mystery_size_times: 1.2, mystery_health_times: 1.5, mystery_hides_part: 1, asks: 1}
map: "."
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
  title: Mix a new kind
  age: 10
  text: >-
    A **kind** is a species with a few changes: a colour, some **multipliers**, a hidden part. Tap a
    monster, and change its recipe. Work out the health yourself!
  more: >-
    The colour is written in **OKLCH**. Lightness goes from black to white, chroma from grey to
    colourful, and hue once round the rainbow. Yours has lightness {lightness} %, chroma {chroma}
    and hue {hue}°. If a screen cannot show a colour, it gets less chroma.

    A kind is a file of about ten lines. It can also swap its shot: the fire shraps hides its ice
    head and throws fireballs.
  teacher:
    aim: A few numbers make many variants, and a multiplier is relative to its base.
    question: How do you work out the multiplier for the mystery kind's health?
    mistake: “Times 1.5 means one and a half more.” It means half as much again.
    answer: >-
      Divide its health by that of its species. It is a shraps with no ice head, size ×
      {mystery_size_times} and health × {mystery_health_times}. After a wrong check it gets another
      health, so trying every multiplier does not help.
  view: kind_gallery
  instruments: [kind_mixer]

challenge:
  text: Match the mystery kind, and its health too.
  goals:
    - {label: It looks the same, when: looks_wrong == 0}
    - {label: The health is right, when: [wrong == 0, checked]}
  hints:
    - Find its species first. Then move each slider until it gets a tick.
    - Times 2 is double, and times 0.5 is half. Times 1.5 is the whole, and half as much again.
  wrong_ways:
    - when: [checked, wrong > 0]
      hold: 0.1
      say: >-
        That is not its health. Now it has a new one: work it out before you check!
      steps:
        - tap: kind kind=shraps
        - drag: {widget: ingredient 1, x: {hue: 140}}
        - drag: {widget: ingredient 2, x: {lightness: 0.75}, within: 0.01}
        - drag: {widget: ingredient 3, x: {chroma: 0.16}, within: 0.005}
        - drag: {widget: ingredient 4, x: {size_times: 1.2}, within: 0.02}
        - tap: ingredient 6
        - drag: {widget: ingredient 5, x: {health_times: 1.1}, within: 0.02}
        - tap: check
        - drag: {widget: ingredient 5, x: {health_times: 1.3}, within: 0.02}
        - tap: check
        - drag: {widget: ingredient 5, x: {health_times: 1.5}, within: 0.02}
        - tap: check
        - drag: {widget: ingredient 5, x: {health_times: 1.7}, within: 0.02}
        - tap: check
        - drag: {widget: ingredient 5, x: {health_times: 2}, within: 0.02}
        - tap: check
    - when: [looks_wrong == 0, not checked]
      hold: 12
      say: It looks right! Which multiplier gives its health? Set it, and tap “Check”.
      steps:
        - tap: kind kind=shraps
        - drag: {widget: ingredient 1, x: {hue: 140}}
        - drag: {widget: ingredient 2, x: {lightness: 0.75}, within: 0.01}
        - drag: {widget: ingredient 3, x: {chroma: 0.16}, within: 0.005}
        - drag: {widget: ingredient 4, x: {size_times: 1.2}, within: 0.02}
        - tap: ingredient 6
        - drag: {widget: ingredient 5, x: {health_times: 2}, within: 0.02}
        - drag: {widget: ingredient 5, x: {health_times: 0.5}, within: 0.02}
        - drag: {widget: ingredient 5, x: {health_times: 1}, within: 0.02}
        - wait: 14
    - when: [looks_wrong < 4, not same_species]
      hold: 8
      say: No slider changes the species. Tap a monster with the same body first!
      steps:
        - drag: {widget: ingredient 1, x: {hue: 140}}
        - drag: {widget: ingredient 2, x: {lightness: 0.75}, within: 0.01}
        - drag: {widget: ingredient 3, x: {chroma: 0.16}, within: 0.005}
        - drag: {widget: ingredient 4, x: {size_times: 1.2}, within: 0.02}
        - wait: 10

solution:
  - set: {species: 8}
  - set: {hue: 140}
  - set: {lightness: 0.75}
  - set: {chroma: 0.16}
  - set: {size_times: 1.2}
  - set: {hides_part: 1}
  - set: {health_times: 1.5}
  - wait: 1.5
  - set: {check: 1}
  - wait: 1
plan:
  - tap: kind kind=shraps
  - drag: {widget: ingredient 1, x: {hue: 140}}
  - drag: {widget: ingredient 2, x: {lightness: 0.75}, within: 0.01}
  - drag: {widget: ingredient 3, x: {chroma: 0.16}, within: 0.005}
  - drag: {widget: ingredient 4, x: {size_times: 1.2}, within: 0.02}
  - tap: ingredient 6
  - drag: {widget: ingredient 5, x: {health_times: 1.5}, within: 0.02}
  - tap: check
