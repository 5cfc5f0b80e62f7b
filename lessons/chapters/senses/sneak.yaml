format: 1
seed: 4
map: |
  ###############
  #.............#
  #.......#.....#
  #..#....#.....#
  #..#....#..##.#
  #..#..........#
  #.....##......#
  #.............#
  ###############
hero: {at: [1.6, 4.5]}
monsters:
  - {kind: spider, at: [4.8, 1.8], facing: 170, set: {short_rest: 600, long_rest: 600}}
  - {kind: spider, at: [6.5, 5.2], facing: 300, set: {stroll: 0.8, short_rest: 2, long_rest: 4}}
  - {kind: spider, at: [11.6, 2.4], facing: 190, set: {short_rest: 600, long_rest: 600}}
things:
  - {kind: door, at: [13.5, 6.5]}
page:
  title: Three guards
  age: 8
  text: >-
    Each spider has its own eyes. Look first, and wait until a cone turns away. Then run! If one
    notices you, it **calls** the others nearby.
  more: >-
    Games about sneaking all work like this room. The rules are simple and never change, so you can
    learn them and make a plan.

    A spider that notices you calls every calm spider within {call_range} cells. Tap a spider to
    look inside its head.
  teacher:
    aim: Children use the rules of sight to predict and to plan.
    question: Before anyone moves, which way is the safest? Where would you wait?
    mistake: “The fastest way is the best way.”
    answer: >-
      Go along the bottom. The short wall hides you from the spider in the middle; wait until it
      looks away before you run there.
  drag: run
  show: [cone, label, glimpse, last_seen, health]
  instruments: [senses]
challenge:
  text: Cross the room. No spider may notice you.
  goals:
    - {label: Reach the door, when: at_door}
  lost:
    when: alarms > 0
    text: A spider noticed you. Watch the cones, and try another way!
solution:
  - wait: 0.4
  - run_to: [2.2, 7.5]
  - run_to: [7, 7.6]
  - run_to: [11, 7.5]
  - run_to: [13.5, 6.5]
  - wait: 0.5
