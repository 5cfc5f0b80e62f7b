format: 1
seconds: 17
look: meadow
time: day
numbers: {last_goodbye: 4}
map: |
  T.......T
  .........
  .........
  .........
  .........
  b.......T
hero: {at: [1.2, 3]}
monsters: [{kind: pupil, at: [6.5, 3], facing: 180}]
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine}}
brains:
  mine:
    states:
      nap: {action: nap, place: [0, 0.5]}
      dance: {action: dance, say: "Hello!", place: [1, 0.5]}
    rules:
      - {from: nap, to: dance, when: hears_hero}
page:
  title: Good night!
  age: 8
  text: Oh dear! Now {name} never stops dancing, even when you have long gone.
  more: >-
    An arrow is a one-way street. The way back needs an arrow of its own, with its own **condition**.

    A lamp with a motion sensor has the same two states and the same two arrows.
  teacher:
    aim: An arrow works in one direction only. The way back is a rule of its own.
    question: Why does {name} not stop by itself when you go away?
    mistake: “When the condition is no longer true, it goes back.” A state lasts until another arrow leads out.
    answer: No arrow led out of dancing. It needs one back to sleeping, for when it does not hear you.
  instruments: [brain_editor]
  show: [label, hearing]
challenge:
  text: "{name} should dance while you are there, and sleep when you have gone."
  in_order: true
  goals:
    - {label: It dances for you, when: [action == dance, hears_hero], hold: 0.5}
    - {label: It sleeps again, when: [action == nap, not hears_hero, time > last_goodbye], hold: 1}
  hints:
    - Which arrow could take {name} out of dancing?
    - Each arrow goes only one way. Draw a second one for the way back.
    - Drag from “dance” to “nap”. That arrow is for when {name} does **not** hear you.
  wrong_ways:
    - when: [action == nap, action_before == dance, state_time < 0.05, distance < 1.7]
      then: end
      say: "{name} nods off while you are still there."
    - when: [action == nap, hears_hero]
      hold: 1
      then: end
      say: "{name} hears you, but sleeps on."
    - when: [action == dance, not hears_hero]
      hold: 3.5
      then: end
      say: You are far away, but {name} dances on and on.
puzzle:
  offers: {senses: [hears_hero, done]}
  par: 2
  trials:
    - script: [{t: 0.6, run_to: [5.1, 3]}, {t: 4, run_to: [1.2, 1.8]}]
    - look: mushroom
      numbers: {last_goodbye: 4.5}
      map: |
        #########
        #.......#
        #.......#
        #.......#
        #.......#
        #########
      hero: {at: [7.5, 4.4]}
      monsters: [{kind: pupil, at: [3, 3.2], facing: 0}]
      script: [{t: 1.2, run_to: [4.4, 3.6]}, {t: 4.5, run_to: [7.5, 1.6]}]
    - look: sand
      numbers: {last_goodbye: 11}
      map: |
        #########
        #.......#
        #....#..#
        #....#..#
        #....#..#
        #########
      hero: {at: [5.5, 1.5]}
      monsters: [{kind: pupil, at: [2, 3.5], facing: 0}]
      script:
        - {t: 0.5, run_to: [3.2, 2.7]}
        - {t: 3.5, run_to: [7, 3.8]}
        - {t: 6.3, run_to: [3.4, 3.6]}
        - {t: 11, run_to: [7, 1.5]}
  solution:
    rules:
      - {from: nap, to: dance, when: hears_hero}
      - {from: dance, to: nap, when: not hears_hero}
  wrong_brains:
    - rules: [{from: nap, to: dance, when: hears_hero}, {from: dance, to: nap, when: hears_hero}]
    - rules: [{from: nap, to: dance, when: hears_hero}, {from: dance, to: nap, when: done}]
    - rules: [{from: dance, to: nap, when: not hears_hero}]
