format: 1
question: How much health does this spider have at level {goal}?
facts: ["Level 1: **{first}** health", "Each level adds **{piece}**"]
hint: At level 1 nothing has been added yet. How many steps up is it from there?
why: >-
  From level 1 to level {goal}, the piece is added {pieces} times: {first} + {pieces} × {piece} =
  {added}.
vary:
  first: [15, 25, 35]
  piece: [10, 20]
  goal: {from: 3, to: 8}
  pieces: =goal - 1
scene:
  toy: {kind: growth}
  map: "."
  rules: {health_share: =piece / first}
  monsters:
    - {kind: spider, at: [0.5, 0.5], set: {health: =first}}
  page: {view: level_bars}
then: [set: {level: =goal}]
linger: 0.4
number: {of: added, from: 15, to: 145, step: 5}
