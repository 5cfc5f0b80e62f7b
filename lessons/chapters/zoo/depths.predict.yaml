format: 1
facts: ["You are at depth **{from}**", "Your level: **{own}**"]
hint: Do the monsters follow your level, or the depth?
why: >-
  A monster's level is its depth, and you are at depth {depth} now. Your own level does not change
  them.
vary:
  from: {from: 5, to: 12}
  own: {from: 6, to: 14}
  steps: {from: 2, to: 4}
  gain: {from: 2, to: 5}
cases:
  - question: You gain {gain} levels, and go {steps} depths down. What level are the monsters there?
    vary: {to: =from + steps}
  - question: >-
      You gain {gain} levels, and go {steps} depths back up. What level are the monsters there?
    vary: {to: =from - steps}
scene:
  toy: {kind: journey, set: {depth: =from, hero_level: =own}}
  map: |
    #################
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #################
  hero: {at: [1.5, 5.5]}
  monsters:
    - {kind: spider, at: [11.5, 5.5]}
  page: {show: []}
then: [set: {depth: =to, hero_level: =own + gain}]
linger: 0.6
reveal: [level]
number: {of: level, from: 1, to: 20}
