format: 1
toy:
  kind: stomp
  set: {feet_x: 30, target_x: 30}
page:
  title: boxes/stomp
  age: 8
  text: 'This cactus has two **zones**. Land on its soft blossom, and you bounce. Touch its prickles: ouch! When it attacks,
    its prickly box grows.'
  more: "Both zones use the same four tests. Only the rule that follows is different. The soft zone counts only while you
    are falling. If you touch both, the prickly zone wins.\nThe cactus takes turns: one attack goes sideways, and the next
    goes up. After a bounce it always goes up. Each attack has its own box, and a dashed line warns you of it."
  teacher:
    aim: One figure can have several boxes with different rules, and they can change over time.
    question: Why is the soft zone a little wider than the prickly one?
    mistake: “The top is always safe.”
    answer: So that a landing on the very edge still counts as a bounce. Wait until the prickles have gone back in, and then
      jump at once. Each touch stops the picture for a moment, to show the tests.
  view: stomp
  instruments: [stomp-tests]
challenge:
  text: Bounce on the blossom three times with no ouch.
  goals:
  - {label: First bounce, when: bounces >= 1}
  - {label: Three in a row, when: bounces >= 3}
solution:
- set: {jump: 1, target_x: 84}
- {until: bounces >= 1}
- {until: cactus_is_calm}
- set: {jump: 1, target_x: 84}
- {until: bounces >= 2}
- {until: cactus_is_calm}
- set: {jump: 1, target_x: 84}
- {until: bounces >= 3}
- {wait: 1}
map: |
  ###############
  #.............#
  #.............#
  #.............#
  #.............#
  #...##........#
  #...##...~~...#
  #........~~...#
  ###############
