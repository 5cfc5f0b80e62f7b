format: 1
look: meadow
map: |
  ################
  #ccc.......b*..#
  ####..b........#
  #..........b...#
  #..T...........#
  #.......b.w~~~.#
  #.........w~~~~#
  #...#.....Lw~~~#
  #...#........b.#
  ################
hero: {at: [2, 7.8]}
monsters:
- kind: shy
  at: [6.5, 2.5]
  needs: {hunger: 67, thirst: 30, sleep: 42}
  set: {aggro: 2.5, give_up: 3.5, wander_speed: 1.6}
animals:
- {kind: duck, at: [13, 6.5]}
- {kind: butterfly, at: [7.5, 7]}
- {kind: rabbit, at: [13.5, 3]}
rules:
  day_length: 70
  hunger_rate: 1
  thirst_rate: 1
  sleep_rate: 1.3
  sleep_time: 16
  drink_time: 16
  earshot: 4.5
page:
  title: shy/needs
  age: 8
  text: This monster does not hunt you. It has **needs**, and its **priority ladder** says which comes first. Creep up until
    it is inside your dotted ring. Do not let it see you!
  more: "Each need grows from 0 to 100. From {need_felt} on, the monster does something about it, and it stops only at {need_met}.
    With a single limit it would start and stop all the time.\nIt sleeps by day and drinks by night. Only a need of {cannot_wait}
    cannot wait for that.\nTap a rung to read about it. Drag it up or down to change the order."
  teacher:
    aim: Lifelike behaviour can come from a few numbers and an order of priorities.
    question: It is hungry and tired at once. What will it do first, and how do you know?
    mistake: “It does whatever has the longest bar.”
    answer: It eats first, because hunger is higher on the ladder. To watch it, stay outside its dashed outline, with the
      monster inside the dotted ring.
  show: [cone, label, home, path, earshot]
  instruments: [needs]
challenge:
  text: Watch it from close by, without scaring it.
  goals:
  - {label: It eats, when: [munching, in_earshot], hold: 1}
  - {label: It sleeps, when: [in sleep, in_earshot], hold: 1}
  - {label: It drinks, when: [sipping, in_earshot], hold: 1}
solution:
- {run_to: [5.6, 6.7]}
- {until: meals >= 1}
- {until: in sleep}
- {wait: 2}
- {run_to: [5.5, 8.4]}
- {until: sipping}
- {run_to: [6.8, 7.4]}
- {wait: 2}
