format: 1
based_on: shraps
label: Fire shraps
reason: The fire shraps was too hot to handle.
skin: oklch(63% 0.2 28)
eyes: oklch(80% 0.16 85)
splash: oklch(76% 0.17 55)
times: {health: 1.1, damage: 1.2, xp: 1.2}
hide: [head-ice]
projectile: fireball
