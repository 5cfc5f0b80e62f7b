format: 1
seconds: 12
look: dungeon
numbers: {code_at: 3}
map: |
  ##########
  #....#...#
  #....G...#
  #....G...#
  #....#...#
  ##########
hero: {at: [2.6, 3.5]}
monsters: [{kind: pupil, at: [7.8, 4.2], facing: 180}]
things:
  - {kind: red_plate, at: [1.6, 3.5]}
  - {kind: blue_plate, at: [3.6, 3.5]}
  - {kind: plate, at: [7.8, 2.2]}
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine}}
brains:
  mine:
    states:
      wait: {action: rest, place: [0, 0.9]}
      open: {action: go_to_plate, place: [1, 0.9]}
page:
  title: The secret knock
  age: 10
  text: "{name} guards the gate of your club. The secret knock is red, red, blue."
  more: >-
    Your state machine **accepts** every row of knocks that has red, red, blue in it. Each state
    stands for how much of the code it has just heard.

    A computer can search a long text for a word in the same way, letter by letter.
  teacher:
    aim: >-
      A state machine recognises a sequence. For each state, every possible input has to be thought
      about.
    question: After red, red comes another red. How much of the code has been heard now?
    mistake: >-
      Wrong knocks are ignored, so red, blue, red, blue gets in. Or every wrong knock leads back to
      the start.
    answer: >-
      Still two reds, so it stays where it is. Three arrows spell the code. A fourth leads back to
      the start when blue follows a single red.
  instruments: [brain_editor]
  show: [label]
challenge:
  text: "After red, red, blue in a row, {name} should open the gate, whatever came before."
  goals: [{label: The gate is open, when: gates_open > 0}]
  hints:
    - What must {name} remember after the first knock? And after the second?
    - >-
      Add waiting states for “red” and for “red, red”. Ask in each: what if red comes now? What if
      blue?
    - >-
      Build a chain to the plate: red, red, blue. Blue after only one red leads back to the start.
  wrong_ways:
    - when: [action == go_to_plate, knocks < code_at]
      hold: 0.4
      then: end
      say: That was not red, red, blue. But {name} goes to open the gate!
    - when: [action == rest, knocks == code_at]
      hold: 1
      then: end
      say: The last three were red, red, blue. But the gate stays shut.
puzzle:
  offers: {senses: [knock_red, knock_blue], actions: [rest]}
  par: 4
  trials:
    - look: dungeon
      numbers: {code_at: 3}
      challenge:
        goals:
          - label: "Red, red, blue: open"
            when: [gates_open > 0, hero_distance < 1.8]
      script:
        - {t: 0.8, run_to: [1.6, 3.5]}
        - {t: 1.15, run_to: [2.6, 3.5]}
        - {t: 1.7, run_to: [1.6, 3.5]}
        - {t: 2.05, run_to: [2.6, 3.5]}
        - {t: 2.6, run_to: [3.6, 3.5]}
        - {t: 2.95, run_to: [2.6, 3.5]}
        - {t: 4.1, run_to: [6.6, 2.8]}
    - look: swamp
      numbers: {code_at: 99}
      challenge:
        goals:
          - label: "Red, blue, red, blue: shut"
            when: [gates_open == 0, knocks == 4]
            hold: 1.5
      script:
        - {t: 0.8, run_to: [1.6, 3.5]}
        - {t: 1.15, run_to: [2.6, 3.5]}
        - {t: 1.7, run_to: [3.6, 3.5]}
        - {t: 2.05, run_to: [2.6, 3.5]}
        - {t: 2.6, run_to: [1.6, 3.5]}
        - {t: 2.95, run_to: [2.6, 3.5]}
        - {t: 3.5, run_to: [3.6, 3.5]}
        - {t: 3.85, run_to: [2.6, 3.5]}
    - look: sand
      numbers: {code_at: 4}
      challenge:
        goals:
          - label: "Red, red, red, blue: open"
            when: [gates_open > 0, hero_distance < 1.8]
      script:
        - {t: 0.8, run_to: [1.6, 3.5]}
        - {t: 1.15, run_to: [2.6, 3.5]}
        - {t: 1.6, run_to: [1.6, 3.5]}
        - {t: 1.95, run_to: [2.6, 3.5]}
        - {t: 2.4, run_to: [1.6, 3.5]}
        - {t: 2.75, run_to: [2.6, 3.5]}
        - {t: 3.2, run_to: [3.6, 3.5]}
        - {t: 3.55, run_to: [2.6, 3.5]}
        - {t: 4.7, run_to: [6.6, 2.8]}
    - look: ice
      numbers: {code_at: 99}
      challenge:
        goals:
          - label: "Blue, red, blue, blue, red: shut"
            when: [gates_open == 0, knocks == 5]
            hold: 1.5
      script:
        - {t: 0.8, run_to: [3.6, 3.5]}
        - {t: 1.15, run_to: [2.6, 3.5]}
        - {t: 1.6, run_to: [1.6, 3.5]}
        - {t: 1.95, run_to: [2.6, 3.5]}
        - {t: 2.4, run_to: [3.6, 3.5]}
        - {t: 2.75, run_to: [2.6, 3.5]}
        - {t: 3.2, run_to: [3.6, 3.5]}
        - {t: 3.55, run_to: [2.6, 3.5]}
        - {t: 4, run_to: [1.6, 3.5]}
        - {t: 4.35, run_to: [2.6, 3.5]}
    - look: mushroom
      numbers: {code_at: 5}
      challenge:
        goals:
          - label: "Red, blue, red, red, blue: open"
            when: [gates_open > 0, hero_distance < 1.8]
      script:
        - {t: 0.8, run_to: [1.6, 3.5]}
        - {t: 1.15, run_to: [2.6, 3.5]}
        - {t: 1.8, run_to: [3.6, 3.5]}
        - {t: 2.15, run_to: [2.6, 3.5]}
        - {t: 2.8, run_to: [1.6, 3.5]}
        - {t: 3.15, run_to: [2.6, 3.5]}
        - {t: 3.8, run_to: [1.6, 3.5]}
        - {t: 4.15, run_to: [2.6, 3.5]}
        - {t: 4.8, run_to: [3.6, 3.5]}
        - {t: 5.15, run_to: [2.6, 3.5]}
        - {t: 6.3, run_to: [6.6, 2.8]}
    - look: cellar
      numbers: {code_at: 6}
      challenge:
        goals:
          - label: "Blue, red, red, red, red, blue: open"
            when: [gates_open > 0, hero_distance < 1.8]
      script:
        - {t: 0.8, run_to: [3.6, 3.5]}
        - {t: 1.15, run_to: [2.6, 3.5]}
        - {t: 1.55, run_to: [1.6, 3.5]}
        - {t: 1.9, run_to: [2.6, 3.5]}
        - {t: 2.3, run_to: [1.6, 3.5]}
        - {t: 2.65, run_to: [2.6, 3.5]}
        - {t: 3.05, run_to: [1.6, 3.5]}
        - {t: 3.4, run_to: [2.6, 3.5]}
        - {t: 3.8, run_to: [1.6, 3.5]}
        - {t: 4.15, run_to: [2.6, 3.5]}
        - {t: 4.55, run_to: [3.6, 3.5]}
        - {t: 4.9, run_to: [2.6, 3.5]}
        - {t: 6.05, run_to: [6.6, 2.8]}
  solution:
    states:
      red: {action: rest, label: one red, place: [0, 0.1]}
      red_red: {action: rest, label: two reds, place: [1, 0.1]}
    rules:
      - {from: wait, to: red, when: knock_red}
      - {from: red, to: red_red, when: knock_red}
      - {from: red, to: wait, when: knock_blue}
      - {from: red_red, to: open, when: knock_blue}
  wrong_brains:
    - rules:
        - {from: wait, to: open, when: knock_blue}
    - states:
        red: {action: rest, label: one red, place: [0, 0.1]}
        red_red: {action: rest, label: two reds, place: [1, 0.1]}
      rules:
        - {from: wait, to: red, when: knock_red}
        - {from: red, to: red_red, when: knock_red}
        - {from: red_red, to: open, when: knock_blue}
    - states:
        red: {action: rest, label: one red, place: [0, 0.1]}
        red_red: {action: rest, label: two reds, place: [1, 0.1]}
      rules:
        - {from: wait, to: red, when: knock_red}
        - {from: red, to: red_red, when: knock_red}
        - {from: red, to: wait, when: knock_blue}
        - {from: red_red, to: open, when: knock_blue}
        - {from: red_red, to: wait, when: knock_red}
