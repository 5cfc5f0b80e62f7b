format: 1
question: Look at its needs, and at its ladder. What does it do first?
facts: [A need counts once its bar is past the mark]
hint: Which bars are past the mark? Of those, the one that is highest on the ladder wins.
why: Of the needs that are past the mark, the highest rung wins. The longest bar does not matter.
vary:
  food: [30, 50, 80, 95]
  water: [30, 45, 55, 80]
  bed: [40, 80, 95]
scene:
  look: meadow
  time: day
  map: |
    ##############
    #cc......b*..#
    ###..b.......#
    #............#
    #............#
    #.......w~~~.#
    #..b....w~~~~#
    #........w~~~#
    ##############
  rules: {hunger_rate: 0, thirst_rate: 0, sleep_rate: 0, cannot_wait: 70, think_spread: 0}
  monsters:
    - kind: shy
      at: [5.5, 4.5]
      needs: {hunger: =food, thirst: =water, sleep: =bed}
      set: {wander_speed: 2, think: 1}
  page: {show: [label], instruments: [needs]}
aid: true
cases:
  - {}
  - before: [raise: hunger]
  - before: [raise: sleep]
then: [until: not in rest]
linger: 2.5
reveal: [path]
choices: [state: fetch, state: drink, state: go_to_bed]
