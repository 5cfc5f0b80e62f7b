# The twenty depths, from the top. A monster's level is its depth.
#
#   look     from looks.yaml
#   rooms    how many usual rooms a player clears on the way down
#   roster   the three monsters of a usual room; a shorter list repeats. An arena has each twice.
#   descent  the gold guardian of the well
#   side     one or two pink guardians
format: 1
depths:
  # 1
  - {look: dungeon, rooms: 4, roster: [spider], descent: spider, side: [spider]}
  - {look: dungeon, rooms: 5, roster: [spider, spider, grass-snake], descent: grass-snake, side: [spider]}
  - {look: cellar, rooms: 5, roster: [spider, grass-snake, triangle], descent: fire-face, side: [grass-snake]}
  - {look: cellar, rooms: 4, roster: [spider, spider, stunder], descent: octonaut, side: [spider]}
  # 5
  - {look: sand, rooms: 6, roster: [spider, sand-viper, fire-face], descent: sand-viper, side: [spicy]}
  - {look: sand, rooms: 5, roster: [spider, sand-viper, spicy], descent: fire-cat, side: [triangle, spider]}
  - {look: ice, rooms: 5, roster: [frost-spider, frost-face, shraps], descent: shraps, side: [frost-face, frost-spider]}
  - {look: ice, rooms: 4, roster: [frost-spider, frost-adder, snow-stunder], descent: shraps, side: [frost-face]}
  - {look: ice, rooms: 5, roster: [frost-spider, frost-adder, shraps], descent: frost-adder, side: [frost-face, shraps]}
  # 10
  - {look: swamp, rooms: 8, roster: [swamp-spider, swamp-spider, bog-octonaut], descent: venom-adder, side: [swamp-spider, triangle]}
  - {look: swamp, rooms: 9, roster: [swamp-spider, venom-adder, bog-octonaut], descent: bog-octonaut, side: [venom-adder]}
  - {look: swamp, rooms: 6, roster: [swamp-spider, swamp-spider, moss-stunder], descent: moss-stunder, side: [venom-adder]}
  - {look: crystal-mine, rooms: 11, roster: [crystal-spider, triangle, crystal-triangle], descent: crystal-triangle, side: [crystal-spider, triangle]}
  - {look: mushroom, rooms: 8, roster: [swamp-spider, blood-viper, spicy], descent: octonaut, side: [blood-viper, spicy]}
  # 15
  - {look: mushroom, rooms: 10, roster: [triangle, spicy, blood-viper], descent: blood-viper, side: [spicy]}
  - {look: fire, rooms: 9, roster: [ember-spider, fire-face, fire-cat], descent: fire-cat, side: [fire-face, fire-shraps]}
  - {look: fire, rooms: 6, roster: [ember-spider, chilli-spicy, fire-shraps], descent: fire-shraps, side: [chilli-spicy, fire-face]}
  - {look: fire, rooms: 8, roster: [ember-spider, fire-face, lava-stunder], descent: fire-shraps, side: [ember-spider]}
  - {look: shadow, rooms: 9, roster: [spider, triangle, shadow-cat], descent: shadow-cat, side: [spicy, triangle]}
  # 20
  - {look: shadow, rooms: 15, roster: [spider, spider, shadow-mamba], descent: shadow-cat, side: [triangle, spider]}
