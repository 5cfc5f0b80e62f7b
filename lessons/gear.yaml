# The hero's level from which each sword is to be had. Their damage is `swords` in rules.yaml.
format: 1
sword_levels: [1, 2, 3, 4, 6, 8, 10, 13]
