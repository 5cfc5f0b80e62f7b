# The format is described in src/content/formats/rig.h.
view: front
cells: 1.55
stride: 2

skin: ["#ff8a2b", "#f0502e", "#ffc23d", "#ffee9c"]
eyes: ["#c2331f"]
whole:
  wind_up: {ahead: -10}
  strike: {ahead: 16}
  startle: {move: [0, -10]}

parts:
  - {part: spark-right, on: body, orbit: [2, 6], pivot: [0, 0], wind_up: {grow: 0.12}}
  - {part: spark-left, on: body, orbit: [2, 6], pivot: [0, 0], wind_up: {grow: 0.12}, phase: 0.4}
  - part: blaze
    on: body
    pivot: [0, 10]
    phase: 0.6
    orbit: [1.5, 1.5]
    lean: {turn: -8}
    breath: {turn: 3}
    wind_up: {grow: 0.14}
  - part: crest
    on: body
    pivot: [0, -10]
    orbit: [1.5, 1.5]
    phase: 0.2
    lean: {turn: -22}
    breath: {turn: 5}
    wind_up: {grow: 0.2}
  - part: body
    pivot: [0, 10]
    orbit: [0, 3.5]
    lean: {turn: 8}
    breath: {grow: 0.03}
    wind_up: {grow: 0.2}
    strike: {grow: -0.1}
    sway: {turn: 9}

  # The face.
  - {part: smile, on: body, look: 3.5, when: [calm], unless: [attacking, startled]}
  - {part: grin, on: body, look: 3.5, when: [happy], unless: [attacking, startled]}
  - {part: pout, on: body, look: 3.5, when: [hunting], unless: [attacking, startled]}
  - {part: gasp, on: body, look: 3.5, when: [hurt, dizzy, startled], unless: [attacking]}
  - {part: shout, on: body, look: 3.5, when: [attacking], pivot: [0, 13], strike: {grow: 0.25}}
  - {part: eyes, on: body, look: 3.5, pivot: [0, -2], startle: {grow: 0.14}}
  - {part: pupils, on: eyes, look: 3.3, when: [calm, hunting]}
  - {part: wince, on: eyes, when: [hurt]}
  - {part: swirls, on: eyes, when: [dizzy]}
  - {part: glee, on: eyes, when: [happy]}
  - {part: lids, on: eyes, when: [blinking], unless: [attacking, startled]}
  - {part: brows, on: eyes, when: [calm, hunting], unless: [startled]}

small:
  - {part: small-body, orbit: [0, 3.5]}
