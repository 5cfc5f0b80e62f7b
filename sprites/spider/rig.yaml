# The format is described in src/content/formats/rig.h.
view: top
cells: 1.6
stride: 0.7

skin: ["#9d6cf7", "#8250e6", "#b98cff", "#c29bff", "#d3b6ff", "#d9c2ff"]
eyes: ["#1a1e38"]
whole:
  gait: {turn: 2.5}
  wind_up: {ahead: -13, grow: 0.08}
  strike: {ahead: 28}
  startle: {grow: 0.18}

parts:
  # Neighbouring legs swing against each other, so that four are always down.
  - part: leg-left-4
    pivot: [-9, -14]
    phase: 0.68
    gait: {turn: 10}
    breath: {turn: 1.5}
    wind_up: {turn: 12}
    strike: {turn: -18}
    startle: {turn: 10, grow: 0.1}
  - part: leg-left-3
    pivot: [-3, -14]
    phase: 0.12
    gait: {turn: 10}
    breath: {turn: 1.5}
    wind_up: {turn: 4}
    strike: {turn: -12}
    startle: {turn: 4, grow: 0.1}
  - part: leg-left-2
    pivot: [3, -14]
    phase: 0.56
    gait: {turn: 10}
    breath: {turn: 1.5}
    wind_up: {turn: -14}
    strike: {turn: 8}
    startle: {turn: -4, grow: 0.1}
  - part: leg-left-1
    pivot: [9, -14]
    phase: 0
    gait: {turn: 10}
    breath: {turn: 1.5}
    wind_up: {turn: -16, grow: 0.18}
    strike: {turn: 24}
    startle: {turn: -8, grow: 0.1}
  - part: leg-right-4
    pivot: [-9, 14]
    phase: 0.18
    gait: {turn: -10}
    breath: {turn: -1.5}
    wind_up: {turn: -12}
    strike: {turn: 18}
    startle: {turn: -10, grow: 0.1}
  - part: leg-right-3
    pivot: [-3, 14]
    phase: 0.62
    gait: {turn: -10}
    breath: {turn: -1.5}
    wind_up: {turn: -4}
    strike: {turn: 12}
    startle: {turn: -4, grow: 0.1}
  - part: leg-right-2
    pivot: [3, 14]
    phase: 0.06
    gait: {turn: -10}
    breath: {turn: -1.5}
    wind_up: {turn: 14}
    strike: {turn: -8}
    startle: {turn: 4, grow: 0.1}
  - part: leg-right-1
    pivot: [9, 14]
    phase: 0.5
    gait: {turn: -10}
    breath: {turn: -1.5}
    wind_up: {turn: 16, grow: 0.18}
    strike: {turn: -24}
    startle: {turn: 8, grow: 0.1}

  - part: belly
    pivot: [4, 0]
    gait: {turn: -7}
    breath: {grow: 0.03}
    wind_up: {grow: -0.08}
  - part: head
    wind_up: {move: [-7, 0], grow: 0.16}
    strike: {move: [4, 0]}

  - {part: smile, on: head, when: [calm, happy], unless: [attacking, startled]}
  - {part: pout, on: head, when: [hunting], unless: [attacking, startled]}
  - {part: gasp, on: head, when: [hurt, dizzy, startled], unless: [attacking]}
  - {part: fangs, on: head, when: [attacking], pivot: [24, 0], strike: {grow: 0.15}}
  - {part: eyes, on: head, pivot: [11, 0], startle: {grow: 0.12}}
  - {part: pupils, on: eyes, look: 3.8, when: [calm, hunting]}
  - {part: wince, on: eyes, when: [hurt]}
  - {part: swirls, on: eyes, when: [dizzy]}
  - {part: glee, on: eyes, when: [happy]}
  - {part: lids, on: eyes, when: [blinking], unless: [attacking, startled]}
  - {part: brows, on: eyes, when: [hunting], unless: [startled]}

small:
  - {part: small-legs-a, gait: {move: [5, 0]}}
  - {part: small-legs-b, gait: {move: [-5, 0]}}
  - {part: small-body}
