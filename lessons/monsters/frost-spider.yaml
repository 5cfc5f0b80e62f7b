format: 1
based_on: spider
label: Frost spider
reason: The frost spider nipped your toes.
skin: oklch(78% 0.11 225)
eyes: oklch(42% 0.17 265)
splash: oklch(92% 0.05 215)
times: {damage: 1.1, speed: 0.9}
