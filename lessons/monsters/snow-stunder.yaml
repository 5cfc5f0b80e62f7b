format: 1
based_on: stunder
label: Snow stunder
reason: The snow stunder rolled you up like a snowball.
skin: oklch(88% 0.03 235)
eyes: oklch(55% 0.18 260)
splash: oklch(95% 0.02 230)
times: {health: 1.1, speed: 0.9, xp: 1.1}
