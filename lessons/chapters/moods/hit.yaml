format: 1
map: |
  ###############
  #......~......#
  #......~......#
  #......~.#....#
  #......~.#....#
  #......~.#....#
  #......~......#
  #......~......#
  ###############
rules: {glimpse_time: 6, sword_reach: 2.4}
hero: {at: [12.5, 2]}
monsters:
  - {kind: spider, at: [6.68, 4.5], facing: 180, set: {health: 96, give_up: 10, short_rest: 600, long_rest: 600}}
page:
  title: Now it is cross
  age: 8
  text: >-
    A hit is a **shortcut** in its head. The spider skips the “!” and chases you at once. It also
    looks for you longer: {grudge} seconds instead of {memory}.
  more: >-
    Besides its state, the spider remembers one yes or no: have you hit it in this hunt? Programmers
    call that a **flag**.

    Two rules lead from chase to search when you are out of sight. One waits {memory} s and needs
    the flag to be off. The other waits {grudge} s and needs it to be on. Tap that arrow to see both.
  teacher:
    aim: Two different paths can lead to the same state, and a remembered fact can change a rule.
    question: Which two ways lead from idle to chase? Which one is quicker?
    mistake: “It always has to notice me first.”
    answer: >-
      One way goes through alert, and the dashed one goes straight there. Step up to the water behind
      the spider, tap it (or the sword button, or press S), and hide behind the wall.
  show: [cone, label, last_seen, memory, glimpse, health]
  tools: [sword]
challenge:
  text: Creep up behind it, and tap it to hit it. Then hide.
  in_order: true
  goals:
    - {label: Chase with no “!”, when: [in chase, from calm]}
    - label: Chases over {memory} s without seeing you
      when: [in chase, unseen_time > memory, provoked]
      hold: 0.5
  hints:
    - Go up to the water behind it. When the sword button turns yellow, you are near enough.
    - After the hit, stand close behind the wall, and watch its clock.
  wrong_ways:
    - when: in alert
      at_goal: 1
      then: end
      say: It turned round and saw you first. Hit it before its “?” is full!
      steps: [run_to: [8.5, 2.4], run_to: [8.4, 4.4]]
    - when: [in chase, sees_hero, hero_still]
      hold: 4
      say: It can still see you, so its clock does not run. Hide behind the wall!
      steps: [run_to: [8.5, 2.4], run_to: [8.4, 4.4], tap: monster 0]
solution:
  - wait: 0.4
  - run_to: [8.6, 2.4]
  - run_to: [8.35, 4.3]
  - swing: true
  - wait: 0.6
  - run_to: [8.5, 2.4]
  - hurry_to: [10.5, 5.2]
  - until: in search
plan:
  - run_to: [8.6, 2.4]
  - run_to: [8.35, 4.3]
  - wait: 1.5
  - pointer: [tap: monster 0]
  - keys: [swing: true]
  - run_to: [8.5, 2.4]
  - run_to: [10.6, 2.4]
  - run_to: [10.5, 5.2]
