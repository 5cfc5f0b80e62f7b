format: 1
seconds: 15
map: |
  ###########
  #.........#
  #.b.....T.#
  #.........#
  #.........#
  #..T...b..#
  ###########
look: mushroom
hero: {at: [1.5, 3.5]}
monsters:
  - {kind: cat, at: [8.5, 3.5], facing: 180}
script:
  - {t: 1, run_to: [6.5, 3.5]}
  - {t: 3, run_to: [1.5, 1.5]}
page:
  title: "Puzzle: the grumpy cat"
  text: "{name} hisses and runs after you, but then it never goes back to its place. One arrow is missing!"
  teacher:
    aim: Every state needs a way out.
    question: In which state is it stuck, and what should get it out?
    mistake: “It will go home by itself.”
    answer: It needs an arrow from chasing to going home, for when it has run for a while.
  show: [label, home]
  instruments: [brain_editor]
challenge:
  text: "{name} should chase you off, and then go home."
  in_order: true
  hints:
    - Watch a test. In which state does it stay for ever?
    - No arrow leads to “home” yet.
    - Draw an arrow from “chase” to “home”, for when it has chased for a while.
  goals:
    - {label: "{who} gives chase", when: [monster == 0, action == chase], hold: 1}
    - {label: "{who} is at home", when: [monster == 0, at_home], hold: 1}
kinds:
  cat:
    based_on: fire-cat
    label: Bruno
    skin: oklch(58% 0.17 60)
    brain: watchcat
    profile: {chase_speed: 2.4, wander_speed: 2}
brains:
  watchcat:
    states:
      wait: {action: guard, label: wait, place: [0, 0.1]}
      run: {action: chase, hunting: true, say: Hiss!, place: [1, 0.1]}
      back: {action: go_home, place: [0.5, 0.9]}
    rules:
      - {from: wait, to: run, when: distance < 3}
      - {from: back, to: wait, when: done}
puzzle:
  offers: {senses: [state_time, sees_hero]}
  par: 3
  trials:
    - {}
    - hero: {at: [1.5, 1.5]}
      script: [{t: 3, run_to: [7.5, 1.5]}, {t: 5, run_to: [1.5, 4.5]}]
    - hero: {at: [9.5, 4.5]}
      monsters: [{kind: cat, at: [1.5, 3.5]}]
      script: [{t: 0.5, run_to: [3.5, 3.5]}, {t: 2.5, run_to: [9.5, 1.5]}]
  solution:
    rules:
      - {from: wait, to: run, when: distance < 3}
      - {from: run, to: back, when: state_time >= 2}
      - {from: back, to: wait, when: done}
