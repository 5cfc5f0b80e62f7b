format: 1
based_on: triangle
label: Crystal triangle
reason: The crystal triangle was too sharp for you.
skin: oklch(74% 0.12 190)
eyes: oklch(55% 0.22 340)
splash: oklch(90% 0.09 185)
times: {health: 1.2, damage: 1.2, xp: 1.2, coins: 2}
