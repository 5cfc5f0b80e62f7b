format: 1
look: meadow
time: day
map: |
  ###############
  #.............#
  #..b......T...#
  #.............#
  #.....#....b..#
  #.....#.......#
  #.............#
  #..........#..#
  ###############
hero: {at: [2.5, 6.5]}
monsters:
  - {kind: shy, at: [11.5, 4.5], facing: 180, set: {aggro: 3, give_up: 4.5, short_rest: 2, long_rest: 4, stroll: 3}}
animals:
  - {kind: rabbit, at: [8.5, 6.5]}
rules: {hunger_rate: 0, thirst_rate: 0, sleep_rate: 0}
page:
  title: Do not look at me!
  age: 8
  text: >-
    When it notices you, it takes **cover**. Find it there, and it flees. Follow it closely, and it
    huffs and shoves. Back off, and it runs again.
  more: >-
    It only reacts if it notices you, but it sees {view_angle}° of the circle round it.

    It fights when it is hurt or cornered, or when you stay within {close_range} cells for
    {follow_time} s. Once you are {back_off} cells away, it flees again.

    The spider on the small stage has the same kind of eyes and meets the same moves. Only its rules
    differ.
  teacher:
    aim: The same senses give quite different behaviour with other rules.
    question: You do just the same to both. Why does one come closer, while the other runs away?
    mistake: “It fights because it is mean.”
    answer: >-
      Each follows its own table of rules. The shy monster only fights when it cannot get away, like
      many wild animals.
  show: [cone, label, path]
  instruments: [beside, controls]
  controls:
    - {knob: animals_scare, switch: true}
challenge:
  text: Make it hide, flee and fight. Then give it room.
  goals:
    - {label: Hide, when: in hide}
    - {label: Flee, when: in flee}
    - {label: Fight, when: in fight}
    - {label: Back off, when: [from fight, in flee]}
  hints:
    - Each time you come closer, it does something else. Start by letting it see you.
    - Go right up to its hiding place, and stay on its heels. When it huffs, go far away.
  wrong_ways:
    - when: not watched
      hold: 15
      at_goal: 1
      say: It has not noticed you. Step inside its dashed line!
      steps: [tap: start, wait: 20]
    - when: not in flee
      hold: 8
      at_goal: 2
      say: It feels safe in its cover. Go right up to it!
      steps: [hurry_to: [8.8, 5.2], wait: 12]
    - when: distance > close_range
      hold: 5
      at_goal: 3
      say: It got away, so it has no need to fight. Stay right behind it!
      steps: [hurry_to: [11.4, 4.5], until: in flee, hurry_to: [2.5, 6.5], wait: 8]
    - when: in fight shove
      hold: 4
      at_goal: 4
      say: It only fights because you are so close. Go {back_off} cells away!
      steps: [hurry_to: [9, 4.5], until: in hide, wait: 1.5, follow: 0, wait: 2]
solution:
  - hurry_to: [9, 4.5]
  - until: in hide
  - wait: 1.5
  - follow: 0
  - hurry_to: [2.5, 6.5]
  - until: in flee
  - wait: 1
plan:
  - hurry_to: [9, 4.5]
  - until: in hide
  - wait: 1.5
  - follow: 0
  - hurry_to: [2.5, 6.5]
  - wait: 1
  - if: {when: in fight shove, steps: [hurry_to: [12.5, 1.5]]}
