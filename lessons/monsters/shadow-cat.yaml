format: 1
based_on: fire-cat
label: Shadow cat
reason: You never heard the shadow cat coming.
skin: oklch(40% 0.11 295)
eyes: oklch(85% 0.2 140)
splash: oklch(66% 0.18 300)
times: {damage: 1.3, speed: 1.15, xp: 1.4}
