format: 1
based_on: snake
label: Shadow mamba
reason: The shadow mamba came out of the dark.
skin: oklch(30% 0.04 300)
eyes: oklch(82% 0.2 150)
splash: oklch(62% 0.18 305)
times: {health: 1.7, damage: 1.6, speed: 1.2, size: 1.2, xp: 1.8}
