format: 1
based_on: octonaut
label: Bog octonaut
reason: The bog octonaut spun you round and round.
skin: oklch(78% 0.13 150)
eyes: oklch(55% 0.17 40)
splash: oklch(80% 0.15 150)
times: {health: 1.2, speed: 0.9, xp: 1.2}
