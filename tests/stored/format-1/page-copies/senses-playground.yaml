format: 1
seed: 3
map: |
  ###############
  #.............#
  #.............#
  #........#....#
  #........#....#
  #........#....#
  #..##.........#
  #.............#
  ###############
hero: {at: [11.5, 2.5]}
monsters:
- {kind: spider, at: [4.5, 3.5], facing: 10}
page:
  title: senses/playground
  age: 8
  text: Drag the white hero. The spider sees only what is inside the dashed line, its **sight cone**. Below, you can look
    inside its head.
  more: "A game monster is not clever. It follows a few rules, again and again.\nThis spider sees {aggro} cells ahead and
    hears {hearing} cell all round. Game makers call the range at which a monster notices you its **aggro** range. Once it
    hunts you, it watches all round, up to {give_up} cells."
  teacher:
    aim: Children find out that a monster acts only on what it can sense.
    question: How does the spider know where you are? When does it not know?
    mistake: “The computer always knows where I am, so the spider does too.”
    answer: It knows only what it sees or hears. Drag the hero quickly to a far corner, or behind the long wall. It runs to
      the yellow square, where it last saw you.
  tools: [sword]
challenge:
  text: Let the spider notice you. Then get far away!
  in_order: true
  goals:
  - {label: It notices you, when: in hunting}
  - {label: It loses you, when: in search}
solution:
- {wait: 0.4}
- {run_to: [9.5, 2.2]}
- {run_to: [6.6, 3.2]}
- {until: in hunting}
- {run_to: [9.5, 2.4]}
- {hurry_to: [10.5, 5.5]}
- {hurry_to: [13.3, 7.3]}
- {until: in search}
- {wait: 1}
