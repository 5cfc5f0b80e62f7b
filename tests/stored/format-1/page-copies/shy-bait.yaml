format: 1
look: meadow
time: day
map: |
  ###############
  #.............#
  #.........T...#
  #...#.......b.#
  #...#.........#
  #...#.........#
  #.............#
  #.........b...#
  ###############
hero: {at: [2.5, 4.5]}
monsters:
- {kind: shy, at: [12.5, 3.5], facing: 180, set: {aggro: 3, give_up: 4.5, stroll: 3}}
animals:
- {kind: butterfly, at: [6.5, 2]}
rules:
  hunger_rate: 0
  thirst_rate: 0
  sleep_rate: 0
  earshot: 8
page:
  title: shy/bait
  age: 8
  text: Tap the meadow to put down a cake, and tap the cake to set the basket. Then hide! Its **suspicion** only falls while
    it cannot see you.
  more: "It knows that you put the bait there. Its suspicion starts at 100 and falls by {trust_rate} each second, or by only
    {rope_trust_rate} with a rope on the bait.\nNo trap holds it for more than {break_out_time} s. It cuts a rope, digs under
    a basket, and bends the bars of a cage. It even breaks a wall that you build round it."
  teacher:
    aim: A feeling such as trust can be a number that changes at a steady rate.
    question: How long until it trusts the bait? And how long with a rope?
    mistake: “If it sees me only for a moment, I lose only a moment.”
    answer: Divide 100 by {trust_rate}, or by {rope_trust_rate} with a rope. Once it notices the hero, its suspicion is back
      at 100.
  show: [cone, label]
  tools: [bait, wall]
  instruments: [suspicion]
challenge:
  text: Win its trust, catch it, and watch it get free.
  in_order: true
  goals:
  - {label: Suspicion 0, when: suspicion <= 0}
  - {label: Caught, when: trapped}
  - {label: Free again, when: [from break_out, in flee]}
solution:
- {bait: [8.5, 4.5]}
- {wait: 0.6}
- {basket: [8.5, 4.5]}
- {until: break_outs >= 1}
- {wait: 1.5}
