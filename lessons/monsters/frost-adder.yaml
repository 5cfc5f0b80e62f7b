format: 1
based_on: snake
label: Frost adder
reason: The frost adder gave you cold feet.
skin: oklch(85% 0.08 220)
eyes: oklch(50% 0.2 270)
splash: oklch(92% 0.05 215)
times: {health: 1.3, damage: 1.2, xp: 1.3}
