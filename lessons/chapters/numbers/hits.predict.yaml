format: 1
question: How many hits does it take to beat this spider?
facts: ["Its health: **{health}**", "Your sword's damage: **{sword_damage}**"]
hint: >-
  How often does the damage fit into its health? If anything is left over, that takes one more hit.
why: Divide {health} by {sword_damage}, and round up. Even a tiny rest takes a whole hit.
vary:
  blade: [1, 2, 3, 5]
  full: {from: 25, to: 130, step: 5}
scene:
  map: |
    ###########
    #.........#
    #.........#
    #.........#
    #.........#
    #.........#
    ###########
  rules: {sword: =blade, knockback: 0, sword_pace: 0.7}
  hero: {at: [6.3, 3.5]}
  monsters:
    - {kind: spider, at: [4.7, 3.5], set: {health: =full, chase_speed: 0, reach: 0}}
  page: {show: [health]}
then: [fight: 0]
linger: 0.25
number: {of: hits_taken, from: 2, to: 6}
