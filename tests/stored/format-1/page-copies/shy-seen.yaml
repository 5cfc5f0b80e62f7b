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
- kind: shy
  at: [11.5, 4.5]
  facing: 180
  set: {aggro: 3, give_up: 4.5, short_rest: 2, long_rest: 4, stroll: 3}
animals:
- {kind: rabbit, at: [8.5, 6.5]}
rules:
  hunger_rate: 0
  thirst_rate: 0
  sleep_rate: 0
page:
  title: shy/seen
  age: 8
  text: When it notices you, it takes **cover**. Find it there, and it flees. Follow it closely, and it huffs and shoves.
    Back off, and it runs again.
  more: "It only reacts if it notices you, but it sees {view_angle}° of the circle round it.\nIt fights when it is hurt or
    cornered, or when you stay within {close_range} cells for {follow_time} s. Once you are {back_off} cells away, it flees
    again.\nThe spider on the small stage has the same kind of eyes and meets the same moves. Only its rules differ."
  teacher:
    aim: The same senses give quite different behaviour with other rules.
    question: You do just the same to both. Why does one come closer, while the other runs away?
    mistake: “It fights because it is mean.”
    answer: Each follows its own table of rules. The shy monster only fights when it cannot get away, like many wild animals.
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
solution:
- {hurry_to: [9, 4.5]}
- {until: in hide}
- {wait: 1.5}
- {follow: 0}
- {hurry_to: [2.5, 6.5]}
- {until: in flee}
- {wait: 1}
