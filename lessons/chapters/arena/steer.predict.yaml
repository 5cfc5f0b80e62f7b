format: 1
question: Pip has no gem yet. Which one will it get first?
facts: ["In “get gem”, Pip runs to the nearest gem."]
hint: Which gem is the shortest way from Pip?
why: This gem was the nearest.
vary:
  x: {from: 2, to: 9, step: 0.5, blur: 0.7}
  y: {from: 2, to: 5, step: 0.5, blur: 0.7}
scene:
  look: meadow
  time: day
  map: |
    ...........
    ...........
    ...........
    ...........
    ...........
    ...........
    ...........
  monsters: [{kind: runner, at: [=x, =y]}]
  kinds: {runner: {based_on: buddy, label: Pip, brain: getter, profile: {aggro: 12}}}
  brains: {getter: {states: {fetch: {action: fetch_gem}}}}
  things:
    - {kind: gem, at: [1, 0.8]}
    - {kind: gem, at: [10, 0.8]}
    - {kind: gem, at: [1, 6.2]}
    - {kind: gem, at: [10, 6.2]}
  page: {show: []}
then: [until: carries_gem]
places: [[1, 0.8], [10, 0.8], [1, 6.2], [10, 6.2]]
spot: stops
