format: 1
based_on: spider
label: Crystal spider
reason: The crystal spider dazzled you.
skin: oklch(75% 0.16 345)
eyes: oklch(45% 0.2 300)
splash: oklch(88% 0.08 345)
times: {damage: 1.2, poise: 2, coins: 2}
