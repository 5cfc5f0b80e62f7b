# The format is described in src/content/formats/rig.h.
view: front
cells: 1.6
stride: 1.3

skin: ["#b92f3e", "#831f35", "#e8686a"]
eyes: ["#ffc21f"]
whole:
  wind_up: {ahead: -12}
  strike: {ahead: 30, move: [0, -16], grow: 0.1}
  startle: {move: [0, -14]}

parts:
  - part: tail
    on: body
    pivot: [14, 26]
    gait: {turn: 7}
    breath: {turn: 5}
    wind_up: {turn: -8, move: [2, -6]}
    strike: {turn: 24}
  - part: tail-flame
    on: tail
    pivot: [46, 2]
    orbit: [1, 1]
    breath: {turn: 10}
    wind_up: {grow: 0.5}
  - part: hind-leg-right
    pivot: [16, 24]
    phase: 0.5
    gait: {move: [0, 2.5]}
    wind_up: {move: [8, -2], grow: 0.1}
    strike: {turn: -25, move: [0, 4]}
  - part: hind-leg-left
    pivot: [-16, 24]
    phase: 0
    gait: {move: [0, 2.5]}
    wind_up: {move: [-8, -2], grow: 0.1}
    strike: {turn: 25, move: [0, 4]}
  - part: body
    pivot: [0, 36]
    gait: {move: [2, 0]}
    lean: {turn: -8}
    breath: {grow: 0.02}
    wind_up: {move: [0, 2]}
  - part: fore-leg-right
    pivot: [10, 16]
    gait: {move: [0, 3.5], turn: 10}
    wind_up: {turn: -32, move: [2, 5]}
    strike: {turn: -95, move: [8, 2], grow: 0.25}
  - part: fore-leg-left
    pivot: [-10, 16]
    gait: {move: [0, 3.5], turn: -10}
    wind_up: {turn: 32, move: [-2, 5]}
    strike: {turn: 95, move: [-8, 2], grow: 0.25}
    phase: 0.5
  - part: mane
    on: head
    pivot: [0, -26]
    orbit: [1, 1]
    lean: {turn: -18}
    breath: {turn: 6}
    wind_up: {grow: 0.55}
    startle: {grow: 0.25}
  - {part: ear-right, on: head, pivot: [20, -22], wind_up: {turn: 30}, startle: {turn: -12}}
  - {part: ear-left, on: head, pivot: [-20, -22], wind_up: {turn: -30}, startle: {turn: 12}}
  - part: head
    pivot: [0, 6]
    hop: {move: [0, 1.5]}
    lean: {move: [7, 5]}
    breath: {move: [0, 0.8]}
    wind_up: {move: [0, 20], ahead: 3}
    sway: {turn: 8}
  - {part: nose, on: head, look: 2}

  # The face.
  - {part: smile, on: head, look: 2, when: [calm, happy], unless: [attacking, startled]}
  - {part: pout, on: head, look: 2, when: [hunting], unless: [attacking, startled]}
  - {part: gasp, on: head, look: 2, when: [hurt, dizzy, startled], unless: [attacking]}
  - {part: shout, on: head, look: 2, when: [attacking], pivot: [0, 4.5], strike: {grow: 0.25}}
  - {part: eyes, on: head, look: 2, pivot: [0, -11], startle: {grow: 0.14}}
  - {part: pupils, on: eyes, look: 3.2, when: [calm, hunting]}
  - {part: wince, on: eyes, when: [hurt]}
  - {part: swirls, on: eyes, when: [dizzy]}
  - {part: glee, on: eyes, when: [happy]}
  - {part: lids, on: eyes, when: [blinking], unless: [attacking, startled]}
  - {part: brows, on: eyes, when: [hunting], unless: [startled]}

small:
  - {part: small-legs, gait: {turn: 5}}
  - {part: small-body, hop: {move: [0, -2]}}
