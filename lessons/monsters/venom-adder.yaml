format: 1
based_on: snake
label: Venom adder
reason: The venom adder made you dizzy.
skin: oklch(58% 0.2 320)
eyes: oklch(88% 0.22 130)
splash: oklch(85% 0.22 130)
times: {health: 1.3, damage: 1.5, speed: 1.1, xp: 1.5}
