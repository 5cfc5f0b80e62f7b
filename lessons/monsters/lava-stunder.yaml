format: 1
based_on: stunder
label: Lava stunder
reason: The lava stunder came down like a landslide.
skin: oklch(52% 0.16 30)
eyes: oklch(88% 0.17 95)
splash: oklch(74% 0.18 55)
times: {damage: 1.3, speed: 1.15, xp: 1.3}
