format: 1
map: |
  ###############
  #.............#
  #.............#
  #.....##......#
  #.........#...#
  #..##.....#...#
  #.............#
  #.............#
  ###############
hero: {at: [1.7, 6.6]}
monsters:
- {kind: spider, at: [5.8, 6.9], facing: 182, set: {short_rest: 600, long_rest: 600}}
- {kind: spider, at: [7.6, 1.9], facing: 185, set: {short_rest: 600, long_rest: 600}}
- {kind: spider, at: [11.6, 7], facing: 180, set: {short_rest: 600, long_rest: 600}}
things:
- {kind: door, at: [13.5, 4.5]}
page:
  title: senses/sneak
  age: 8
  text: 'Each spider has its own eyes. Look first: where can none of them see? Wait for your moment, then run! If one notices
    you, it **calls** the others nearby.'
  more: "Games about sneaking all work like this room. The rules are simple and never change, so you can learn them and make
    a plan.\nA spider that notices you calls every calm spider within {call_range} cells. Tap a spider to look inside its
    head."
  teacher:
    aim: Children use the rules of sight to predict and to plan.
    question: Before anyone moves, which way is the safest? Where would you wait?
    mistake: “The fastest way is the best way.”
    answer: Go up and wait behind the first wall. When the lower cone swings away, run through the middle without stopping.
      Pass above the last wall.
  drag: run
  show: [cone, label, glimpse, last_seen, health]
  instruments: [senses]
challenge:
  text: Cross the room. No spider may notice you.
  goals:
  - {label: Reach the door, when: at_door}
  lost: {when: alarms > 0, text: A spider noticed you. Wait behind a wall until its cone swings away!}
solution:
- {wait: 0.4}
- {run_to: [2, 4.4]}
- {run_to: [4, 4.4]}
- {wait: 4.2}
- {run_to: [9.2, 4.4]}
- {run_to: [10.5, 3.4]}
- {run_to: [13.5, 4.5]}
- {wait: 0.5}
