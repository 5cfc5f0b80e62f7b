format: 1
based_on: spicy
label: Chilli spicy
reason: The chilli spicy was extra hot.
skin: oklch(68% 0.2 35)
eyes: oklch(85% 0.17 95)
splash: oklch(76% 0.17 55)
times: {health: 1.2, damage: 1.3, xp: 1.3}
