# The format is described in src/content/formats/rig.h.
view: top
cells: 1.9
stride: 1.5

skin: ["#5fcf5a", "#2f9a4a", "#a8ee86"]
eyes: ["#f2a81d"]
whole:
  wind_up: {ahead: -6}
  strike: {ahead: 22}
  startle: {grow: 0.16}

parts:
  # Each link hangs on the one before, and a wave runs down them. The outlines lie under all
  # the scales, so that the body is one smooth tube.
  - part: outline-1
    on: head
    pivot: [20, 0]
    phase: 0
    gait: {turn: 16}
    breath: {turn: 3}
    wind_up: {turn: -45}
    strike: {turn: 0}
  - part: outline-2
    on: outline-1
    pivot: [7, 0]
    phase: 0.71
    gait: {turn: 14}
    breath: {turn: 3}
    wind_up: {turn: -45}
    strike: {turn: -36}
  - part: outline-3
    on: outline-2
    pivot: [-2.2, -9.2]
    phase: 0.57
    gait: {turn: 16}
    breath: {turn: 3}
    wind_up: {turn: 23}
    strike: {turn: -16}
  - part: outline-4
    on: outline-3
    pivot: [-7.7, -21]
    phase: 0.43
    gait: {turn: 18}
    breath: {turn: 3}
    wind_up: {turn: 94}
    strike: {turn: 40}
  - part: outline-5
    on: outline-4
    pivot: [-20.2, -24.3]
    phase: 0.29
    gait: {turn: 21}
    breath: {turn: 3}
    wind_up: {turn: 109}
    strike: {turn: 52}
  - part: outline-6
    on: outline-5
    pivot: [-28.6, -14.4]
    phase: 0.16
    gait: {turn: 23}
    breath: {turn: 3}
    wind_up: {turn: 71}
    strike: {turn: 20}
  - part: outline-7
    on: outline-6
    pivot: [-32, -1.8]
    phase: 0.02
    gait: {turn: 25}
    breath: {turn: 3}
    wind_up: {turn: 15}
    strike: {turn: -28}
  - part: outline-8
    on: outline-7
    pivot: [-41.9, 6.5]
    phase: 0.88
    gait: {turn: 27}
    breath: {turn: 3}
    wind_up: {turn: -12}
    strike: {turn: -56}
  - part: outline-9
    on: outline-8
    pivot: [-53.2, 0]
    phase: 0.75
    gait: {turn: 29}
    breath: {turn: 3}
    wind_up: {turn: 13}
    strike: {turn: -42}
  - {part: scales-9, on: outline-9}
  - {part: scales-8, on: outline-8}
  - {part: scales-7, on: outline-7}
  - {part: scales-6, on: outline-6}
  - {part: scales-5, on: outline-5}
  - {part: scales-4, on: outline-4}
  - {part: scales-3, on: outline-3}
  - {part: scales-2, on: outline-2}
  - {part: scales-1, on: outline-1}
  - part: tongue
    on: head
    pivot: [40, 0]
    breath: {move: [2.5, 0]}
    gait: {turn: 12}
    wind_up: {move: [-14, 0]}
    strike: {move: [2, 0]}
    unless: [hurt, dizzy]
  - part: head
    pivot: [20, 0]
    gait: {move: [0, -3]}
    wind_up: {move: [-9, 0], grow: 0.06}
    strike: {move: [4, 0]}

  # The face.
  - {part: smile, on: head, when: [calm, happy], unless: [attacking, startled]}
  - {part: pout, on: head, when: [hunting], unless: [attacking, startled]}
  - {part: gasp, on: head, when: [hurt, dizzy, startled], unless: [attacking]}
  - {part: shout, on: head, when: [attacking], pivot: [37.5, 0], strike: {grow: 0.25}}
  - {part: eyes, on: head, pivot: [24, 0], startle: {grow: 0.14}}
  - {part: pupils, on: eyes, look: 2.8, when: [calm, hunting]}
  - {part: wince, on: eyes, when: [hurt]}
  - {part: swirls, on: eyes, when: [dizzy]}
  - {part: glee, on: eyes, when: [happy]}
  - {part: lids, on: eyes, when: [blinking], unless: [attacking, startled]}
  - {part: brows, on: eyes, when: [hunting], unless: [startled]}

small:
  - {part: small-body, pivot: [20, 0], gait: {turn: 14}}
  - {part: small-head}
