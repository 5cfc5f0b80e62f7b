format: 1
based_on: spider
label: Ember spider
reason: The ember spider was one spark too many.
skin: oklch(66% 0.19 42)
eyes: oklch(38% 0.15 25)
splash: oklch(84% 0.16 85)
times: {damage: 1.3, size: 0.9, xp: 1.2}
