format: 1
seconds: 14
look: meadow
time: day
numbers: {least_nap: 1.7, waking_knock: -1}
map: |
  T.......T
  .........
  .........
  .........
  .........
  b.......T
hero: {at: [1.6, 3.1]}
monsters: [{kind: pupil, at: [4, 2], route: [[7, 2], [7, 4.5], [4, 4.5], [4, 2]]}]
things: [{kind: plate, at: [1.6, 4.1]}]
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine}}
brains:
  mine:
    states:
      walk: {action: patrol, place: [0, 0.5]}
      nap: {action: nap, place: [1, 0.5]}
page:
  title: Forty winks
  age: 10
  text: Keeping watch is tiring. Luckily, every state has a **timer**.
  more: >-
    The timer starts at 0 each time a state begins. So a rule can ask how long the state has lasted.

    A crossing light works like this. It changes by the clock, and a press of the button can cut the
    wait short.
  teacher:
    aim: Time can be a condition. Two arrows between the same states mean “or”.
    question: The first nap ends 6 seconds after the start. Why does its rule say 2?
    mistake: The time and the knock are put on one arrow. Then both must be true at once.
    answer: >-
      The timer starts again in every state. One arrow leads to the nap after 4 s. Two lead back,
      one after 2 s and one at a knock.
  instruments: [brain_editor]
  show: [label]
challenge:
  text: >-
    {name} should walk for 4 seconds and nap for 2, over and over. A knock ends the nap at once.
  in_order: true
  goals:
    - {label: Walks, when: action == patrol, hold: 3.7}
    - {label: Naps, when: action == nap, hold: least_nap}
    - {label: Walks, when: action == patrol, hold: 3.7}
    - {label: Naps, when: action == nap, hold: 0.5}
  hints:
    - A walk can end in one way. In how many ways can a nap end?
    - The timer starts at 0 in each state. And each reason to wake up needs an arrow of its own.
    - "Draw an arrow to the nap, for after 4 s. Draw two back: one for after 2 s, one for a knock."
  wrong_ways:
    - when: action == nap
      at_goal: 1
      then: end
      say: "{name} lies down before the 4 seconds are up."
    - when: [action == patrol, action_before == nap]
      at_goal: 2
      then: end
      say: "{name} gets up too soon, and nobody has knocked."
    - when: [action == nap, switches > 2]
      at_goal: 3
      then: end
      say: "{name} lies down before the 4 seconds are up."
    - when: action == patrol
      hold: 4.7
      then: end
      say: The 4 seconds are up, but {name} walks on.
    - when: action == nap
      hold: 2.7
      then: end
      say: The 2 seconds are up, but {name} sleeps on.
    - when: [action == nap, knocks == waking_knock, switches == 1]
      hold: 0.3
      then: end
      say: You knock, but {name} sleeps on.
puzzle:
  offers: {senses: [state_time, knock, done]}
  par: 3
  trials:
    - {}
    - look: sand
      numbers: {least_nap: 0.3, waking_knock: 1}
      map: |
        #########
        #.......#
        #.......#
        #.......#
        #.......#
        #########
      monsters: [{kind: pupil, at: [4, 3.2], route: [[7, 3.2], [4, 3.2]]}]
      script:
        - {t: 4.9, run_to: [1.6, 4.1]}
        - {t: 5.25, run_to: [1.6, 3.1]}
    - look: mushroom
      map: |
        #########
        #.......#
        #.......#
        #....#..#
        #.......#
        #########
      monsters: [{kind: pupil, at: [7, 4.5], route: [[7, 2], [4, 2], [4, 4.5], [7, 4.5]]}]
      script:
        - {t: 1.5, run_to: [1.6, 4.1]}
        - {t: 1.85, run_to: [1.6, 3.1]}
        - {t: 7.5, run_to: [1.6, 4.1]}
        - {t: 7.85, run_to: [1.6, 3.1]}
  solution:
    rules:
      - {from: walk, to: nap, when: state_time >= 4}
      - {from: nap, to: walk, when: state_time >= 2}
      - {from: nap, to: walk, when: knock}
  wrong_brains:
    - rules:
        - {from: walk, to: nap, when: state_time >= 4}
        - {from: nap, to: walk, when: state_time >= 2}
    - rules:
        - {from: walk, to: nap, when: state_time >= 4}
        - {from: nap, to: walk, when: [state_time >= 2, knock]}
    - rules:
        - {from: walk, to: nap, when: state_time >= 4}
        - {from: nap, to: walk, when: state_time >= 6}
        - {from: nap, to: walk, when: knock}
    - rules:
        - {from: walk, to: nap, when: done}
        - {from: nap, to: walk, when: state_time >= 2}
        - {from: nap, to: walk, when: knock}
