# How the hero grows.
format: 1
health_share: 0.17 # what each level adds to the hero's health, as a share of the level 1 value
# The experience from level 1 to 2, from 2 to 3, and so on. The hero's last level is where it ends.
level_costs:
  [60, 100, 150, 250, 500, 800, 1100, 1350, 1600, 1850, 2100, 2400,
   2700, 3000, 3300, 3650, 4000, 4400, 4800, 5200, 5600, 6000, 6500, 7000]
