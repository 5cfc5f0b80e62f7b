format: 1
based_on: snake
label: Grass snake
reason: The grass snake darted out of the green.
skin: oklch(72% 0.18 135)
eyes: oklch(85% 0.16 95)
splash: oklch(78% 0.19 135)
