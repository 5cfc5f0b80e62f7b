format: 1
question: One table of this game is off. Which change mends it?
hint: >-
  Look at your level first. If that is in its band, the cost of a level is fine, and it must be the
  swords.
vary:
  off: {from: 1.8, to: 2.8, step: 0.2}
  cost: 1
  power: 1
  cost_by: 1
  power_by: 1
cases:
  - vary: {cost: =off}
    why: >-
      Your level lagged below its band, so levels cost too much. The late swords made the fights
      long too.
  - vary: {cost: =1 / off}
    why: Your level ran away above its band, so levels were too cheap.
  - vary: {power: =1 / off}
    why: Your level was right, but the fights took too many hits. So the swords were too weak.
  - vary: {power: =off}
    why: Your level was right, but monsters fell after too few hits. So the swords were too strong.
scene:
  toy: {kind: tuning, set: {level_cost: =cost, sword_power: =power, shown_depth: 10}}
  map: "."
  monsters:
    - {kind: spider, at: [0.5, 0.5]}
  page: {view: balance_graphs}
then: [set: {level_cost: =cost * cost_by, sword_power: =power * power_by}]
goal: misses == 0
linger: 0.4
choices:
  - {label: Cheaper levels, with: {cost_by: =1 / off}}
  - {label: Dearer levels, with: {cost_by: =off}}
  - {label: Stronger swords, with: {power_by: =off}}
  - {label: Weaker swords, with: {power_by: =1 / off}}
