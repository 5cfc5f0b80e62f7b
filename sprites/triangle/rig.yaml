# The format is described in src/content/formats/rig.h.
view: front
cells: 1.55
stride: 2.4

skin: ["#b45cf0", "#8236c9", "#dba6ff", "#f6e2ff"]
eyes: ["#1fb5a5"]
whole:
  wind_up: {ahead: -10}
  strike: {ahead: 14}
  startle: {move: [0, -10]}

parts:
  - part: body
    pivot: [0, 0]
    orbit: [0, 3.5]
    gait: {turn: 4}
    lean: {turn: 10}
    wind_up: {grow: -0.06, turn: -6}
    strike: {grow: -0.08, turn: 8}
    sway: {turn: 12}

  # The face.
  - {part: smile, on: body, look: 2.5, when: [calm, happy], unless: [attacking, startled]}
  - {part: pout, on: body, look: 2.5, when: [hunting], unless: [attacking, startled]}
  - {part: gasp, on: body, look: 2.5, when: [hurt, dizzy, startled], unless: [attacking]}
  - {part: shout, on: body, look: 2.5, when: [attacking], pivot: [0, 11], strike: {grow: 0.25}}
  - {part: eyes, on: body, look: 2.5, pivot: [0, -4], startle: {grow: 0.14}}
  - {part: pupils, on: eyes, look: 3.1, when: [calm, hunting]}
  - {part: wince, on: eyes, when: [hurt]}
  - {part: swirls, on: eyes, when: [dizzy]}
  - {part: glee, on: eyes, when: [happy]}
  - {part: lids, on: eyes, when: [blinking], unless: [attacking, startled]}
  - {part: brows, on: eyes, when: [hunting], unless: [startled]}

  # The small triangles spin out of their corners, ready to be launched.
  - part: dart-top
    on: body
    pivot: [0, -31]
    phase: 0
    breath: {turn: 9}
    wind_up: {move: [0, -30], turn: 120, grow: 0.3}
    strike: {ahead: 34, grow: -1}
  - part: dart-left
    on: body
    pivot: [-30, 15]
    phase: 0.33
    breath: {turn: 9}
    wind_up: {move: [-18, -34], turn: 120, grow: 0.3}
    strike: {ahead: 34, grow: -1}
  - part: dart-right
    on: body
    pivot: [30, 15]
    phase: 0.67
    breath: {turn: 9}
    wind_up: {move: [18, -34], turn: 120, grow: 0.3}
    strike: {ahead: 34, grow: -1}

small:
  - {part: small-body, orbit: [0, 3.5]}
