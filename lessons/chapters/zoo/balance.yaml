format: 1
toy: {kind: tuning, set: {level_cost: 2.2, sword_power: 0.6, shown_depth: 10}}
map: "."
rules: {health_share: 0.24}
monsters:
  - {kind: spider, at: [0.5, 0.5]}

page:
  title: Too hard!
  age: 12
  text: >-
    A **model** plays the whole game in fast-forward. This game is out of **balance**. Change the
    tables until every dot is in its green band.
  more: >-
    At each depth, the model beats every monster and adds up the experience. That gives your level at
    the next depth, and your level gives your sword. Then: hits = health ÷ damage, rounded up.

    Your level should stay {least_lead} to {most_lead} above the depth. The first two sliders scale a
    whole table, and 100 % is the real game. A model is a guess: real games are tried by real players too.
  teacher:
    aim: Children refine a model by changing one number at a time and reading the graphs.
    question: Why do cheaper levels also change the number of hits?
    mistake: “Easier is always better.” A stunder that falls at once is dull.
    answer: >-
      A higher level brings a better sword. Mend the level first, with a cost of 100 %. Then give the
      swords more damage, or the monsters less health. There are several solutions.
  view: balance_graphs
  instruments: [controls, balance_report]
  controls:
    - {knob: level_cost, label: Cost of a level}
    - {knob: sword_power, label: Damage of all swords}
    - {knob: health_share, label: More monster health per depth, from: 0.05, to: 0.3}

challenge:
  text: Mend the game, so that every depth gets a tick.
  goals:
    - {label: All depths just right, when: misses == 0, hold: 2}
  hints:
    - >-
      Change one slider at a time. Begin with the top graph: which slider moves it?
    - Set the first two sliders to 100 %. Then lower the monsters' health, until all dots are green.
  wrong_ways:
    - when: [level_cost < 0.65, misses > 0]
      hold: 2
      say: Now you level up too fast. Too easy is out of balance as well!
      steps: [set: {level_cost: 0.3}, set: {sword_power: 2}, set: {health_share: 0.05}, wait: 3]
    - when: [sword_power > 0.95, level_cost > 1.55]
      hold: 3
      say: Better swords do not mend the top graph. What makes your level rise faster?
      steps: [set: {sword_power: 2}, wait: 4]

solution:
  - set: {level_cost: 1}
  - wait: 1
  - set: {sword_power: 1}
  - wait: 1
  - set: {health_share: 0.17}
  - wait: 2.5
