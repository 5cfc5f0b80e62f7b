format: 1
based_on: snake
label: Sand viper
reason: The sand viper surprised you.
skin: oklch(76% 0.13 80)
eyes: oklch(50% 0.14 40)
splash: oklch(84% 0.12 85)
times: {health: 1.2, damage: 1.2, speed: 1.1, xp: 1.2}
