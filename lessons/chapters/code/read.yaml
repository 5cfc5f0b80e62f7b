format: 1
look: meadow
time: day
map: |
  T........T
  ..........
  ....#.....
  ....#.....
  ....#.....
  ..........
  b........T
hero: {at: [1.3, 1.5]}
monsters: [{kind: dozer, at: [7.5, 3.5], facing: 180}]
kinds:
  dozer: {based_on: buddy, label: Momo, brain: dozer, skin: "#b79cff", profile: {aggro: 6}}
brains:
  dozer:
    states:
      nap: {action: nap, place: [0, 0]}
      look: {action: stare, label: look, place: [1, 0]}
      sulk: {action: guard, label: sulk, job: It is cross with you., colour: "#8fb8ff", place: [0, 1]}
      dance: {action: dance, place: [1, 1]}
    rules:
      - {from: nap, to: look, when: hears_hero}
      - {from: look, to: dance, when: not sees_hero}
      - {from: look, to: sulk, when: state_time > 6}
      - {from: sulk, to: nap, when: not hears_hero}
      - {from: dance, to: nap, when: done}
page:
  title: Read its mind
  age: 10
  text: This is Momo's brain in **Python**. Each “if” is one arrow. If you get stuck, look at the blocks.
  more: >-
    Diagram, blocks and **code** are three ways to write the same rules. The rule that Momo has just
    taken is lit in each.

    “decide” is a **function**. At every thought it is given the state and the senses (“me”). It goes
    through its lines from the top, and the first “return” that it reaches names the next state.
  teacher:
    aim: Code can be read like a diagram. Each “if” is an arrow, and its “return” is where that ends.
    question: Which lines tell you what makes Momo dance? Read them backwards, from “return” to “if”.
    mistake: “The lines happen one after another, like a story.” Only a rule for the present state can be taken.
    answer: >-
      Lines 4 and 5: it has to be looking, and must not see you. Lines 2 and 3 say how to make it look.
      So step into the ring, and then hide behind the wall.
  instruments: [brain_code]
  show: [label, hearing]
challenge:
  text: Read the code. Then move the hero so that Momo dances.
  in_order: true
  goals:
    - {label: It wakes up, when: action == stare}
    - {label: It dances, when: action == dance, hold: 0.5}
  hints:
    - Find the line that returns “dance”. What does the “if” above it ask for?
    - “hears_hero” means that you are inside the ring. “not” turns a sense into its opposite.
    - Step into the ring. Then hide behind the wall, before Momo begins to sulk.
  wrong_ways:
    - when: action == guard
      say: Now Momo is sulking. Which rule is lit? And which one leads out again?
      steps: [run_to: [6, 1.5], run_to: [6.6, 2.4], wait: 7]
solution:
  - wait: 0.4
  - run_to: [5.6, 1.3]
  - run_to: [6.6, 2.4]
  - wait: 1
  - run_to: [5, 1.3]
  - run_to: [3.2, 1.4]
  - run_to: [3.2, 3.5]
  - until: action == dance
  - wait: 1
