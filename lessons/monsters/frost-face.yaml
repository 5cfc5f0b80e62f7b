format: 1
based_on: fire-face
label: Frost-face
reason: The frost-face froze you on the spot.
skin: oklch(72% 0.13 235)
eyes: oklch(42% 0.18 270)
splash: oklch(92% 0.05 215)
times: {health: 1.2, xp: 1.1}
projectile: ice-ball
