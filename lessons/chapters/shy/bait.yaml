format: 1
look: meadow
time: day
map: |
  ###############
  #.............#
  #...#.....T...#
  #...#.......b.#
  #...#.........#
  #...#.........#
  #.............#
  #.........b...#
  ###############
hero: {at: [6.5, 6.5]}
monsters:
  # It sees across the whole meadow, so that only the wall hides the hero.
  - kind: shy
    at: [12.5, 3.5]
    facing: 180
    set: {aggro: 15, give_up: 15, view_angle: 360, stroll: 1}
animals:
  - {kind: butterfly, at: [6.5, 2]}
rules: {hunger_rate: 0, thirst_rate: 0, sleep_rate: 0, earshot: 8}
page:
  title: Bait and basket
  age: 8
  text: >-
    Tap the meadow to put down the bait. Tap the bait to set the basket. Then hide behind the wall!
    Its **suspicion** only falls while it cannot see you.
  more: >-
    It knows that you put the bait there. Its suspicion starts at 100 and falls by {trust_rate} each
    second, or by only {rope_trust_rate} with a rope on the bait.

    No trap holds it for more than {break_out_time} s. It cuts a rope, digs under a basket, and bends
    the bars of a cage. It even breaks a wall that you build round it.
  teacher:
    aim: A feeling such as trust can be a number that changes at a steady rate.
    question: How long until it trusts the bait? And how long with a rope?
    mistake: “If it sees me only for a moment, I lose only a moment.”
    answer: >-
      Divide 100 by {trust_rate}, or by {rope_trust_rate} with a rope. Once it notices the hero, its
      suspicion is back at 100.
  show: [cone, label]
  tools: [bait, wall]
  instruments: [suspicion]
challenge:
  text: Win its trust, catch it, and watch it get free.
  in_order: true
  goals:
    - {label: Suspicion 0, when: [suspicion <= 0, in inspect]}
    - {label: Caught, when: trapped}
    - {label: Free again, when: [from break_out, in flee]}
  hints:
    - It can see all of the bright meadow. Where does the wall make a shadow?
    - Put bait and basket in the middle. Then drag the hero close behind the wall, and wait.
  wrong_ways:
    - when: [watched, knows_bait]
      hold: 5
      at_goal: 1
      say: While it sees you, its suspicion stays at 100. Hide behind the wall!
      steps: [bait: [8.5, 4.5], basket: [8.5, 4.5], wait: 60]
    - when: [not watched, not knows_bait]
      hold: 8
      at_goal: 1
      say: Nothing lures it out. Pick the bait, and tap the meadow.
      steps: [run_to: [3.3, 4], wait: 20]
    - when: [munching, in inspect]
      then: untick
      say: It trusted the bait, but there was no trap. Put down both again!
      steps: [bait: [8.5, 4.5], run_to: [3.3, 4], until: munching]
solution:
  - bait: [8.5, 4.5]
  - wait: 0.6
  - basket: [8.5, 4.5]
  - run_to: [3.3, 4]
  - until: break_outs >= 1
  - wait: 1.5
