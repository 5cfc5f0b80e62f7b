format: 1
based_on: stunder
label: Moss stunder
reason: The moss stunder pushed you into the mud.
skin: oklch(62% 0.11 140)
eyes: oklch(75% 0.16 70)
splash: oklch(72% 0.15 135)
times: {damage: 1.1, poise: 1.5, xp: 1.1}
