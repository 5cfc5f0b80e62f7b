format: 1
based_on: spider
label: Swamp spider
reason: The swamp spider crept out of the reeds.
skin: oklch(62% 0.14 130)
eyes: oklch(38% 0.09 60)
splash: oklch(76% 0.17 125)
times: {hearing: 1.5}
