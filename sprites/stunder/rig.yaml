# The format is described in src/content/formats/rig.h.
view: top
cells: 1.4
stride: 1.3

skin: ["#c98f5a", "#9c6440", "#e6b884", "#74462f"]
eyes: ["#3f8fd8"]
whole:
  gait: {turn: 3.5}
  hop: {grow: 0.03}
  wind_up: {ahead: -14}
  strike: {ahead: 30}
  startle: {grow: 0.12}

parts:
  - part: hind-foot-left
    gait: {move: [7, 0]}
    wind_up: {move: [-4, -3]}
    strike: {move: [-10, 0]}
  - part: hind-foot-right
    gait: {move: [7, 0]}
    wind_up: {move: [-4, 3]}
    strike: {move: [-10, 0]}
    phase: 0.5
  - part: fore-foot-left
    phase: 0.5
    gait: {move: [7, 0]}
    wind_up: {move: [2, -3]}
    strike: {move: [-5, 0]}
  - part: fore-foot-right
    phase: 0
    gait: {move: [7, 0]}
    wind_up: {move: [2, 3]}
    strike: {move: [-5, 0]}
  - {part: tail, on: body, pivot: [-46, 0], gait: {turn: 22}, breath: {turn: 14}}
  - {part: body, pivot: [10, 0], gait: {turn: -5}, breath: {grow: 0.02}, wind_up: {grow: -0.05}}
  - part: horn-left
    on: head
    pivot: [10, -24]
    wind_up: {turn: 20, grow: 0.12}
    strike: {turn: 75, move: [6, 0]}
  - part: horn-right
    on: head
    pivot: [10, 24]
    wind_up: {turn: -20, grow: 0.12}
    strike: {turn: -75, move: [6, 0]}
  - part: head
    pivot: [8, 0]
    gait: {turn: 4}
    wind_up: {move: [-12, 0], grow: 0.12}
    strike: {move: [8, 0], grow: 0.08}

  # The face.
  - {part: smile, on: head, when: [calm, happy], unless: [attacking, startled]}
  - {part: pout, on: head, when: [hunting], unless: [attacking, startled]}
  - {part: gasp, on: head, when: [hurt, dizzy, startled], unless: [attacking]}
  - {part: shout, on: head, when: [attacking], pivot: [41, 0], strike: {grow: 0.25}}
  - {part: eyes, on: head, pivot: [18, 0], startle: {grow: 0.14}}
  - {part: pupils, on: eyes, look: 2.9, when: [calm, hunting]}
  - {part: wince, on: eyes, when: [hurt]}
  - {part: swirls, on: eyes, when: [dizzy]}
  - {part: glee, on: eyes, when: [happy]}
  - {part: lids, on: eyes, when: [blinking], unless: [attacking, startled]}
  - {part: brows, on: eyes, when: [hunting], unless: [startled]}
  - part: snort-left
    on: head
    when: [attacking]
    pivot: [44, -20]
    wind_up: {grow: 0.35}
    strike: {grow: -0.3}
  - part: snort-right
    on: head
    when: [attacking]
    pivot: [44, 20]
    wind_up: {grow: 0.35}
    strike: {grow: -0.3}

small:
  - {part: small-feet, gait: {turn: 9}}
  - {part: small-body}
