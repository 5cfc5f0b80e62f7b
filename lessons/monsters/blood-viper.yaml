format: 1
based_on: snake
label: Blood viper
reason: The blood viper was too fast for you.
skin: oklch(57% 0.2 25)
eyes: oklch(88% 0.17 95)
splash: oklch(72% 0.17 50)
times: {health: 1.4, damage: 1.4, speed: 1.2, size: 1.1, xp: 1.4}
