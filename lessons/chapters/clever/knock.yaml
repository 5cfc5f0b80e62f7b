format: 1
seconds: 15
look: cellar
numbers: {quiet_at: 6}
map: |
  #########
  #.......#
  #.......#
  #.......#
  #.......#
  #########
hero: {at: [2.2, 3.3]}
monsters: [{kind: pupil, at: [6.3, 3.3], facing: 180}]
things: [{kind: plate, at: [3.2, 3.3]}]
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine}}
brains:
  mine:
    states:
      nap: {action: nap, place: [0.1, 0.6]}
      dance: {action: dance, place: [1, 0.6]}
    rules:
      - {from: nap, to: dance, when: knock}
      - {from: dance, to: nap, when: done}
page:
  title: The third knock
  age: 10
  text: "{name} jumps up at every knock. How can a sleeper count to three?"
  more: >-
    There are two ways. States can count: one for “no knock yet”, one for “one knock”, one for
    “two”.

    Or use the **counter**. An arrow can add 1 to it, even one that leads back to its own state.
    That needs no more rules for a hundred knocks than for three.
  teacher:
    aim: >-
      A brain can count with a chain of states, or with a variable. The chain earns the star, the
      variable the crown too.
    question: What would you have to change for the hundredth knock?
    mistake: The counter is never set back to 0, so it works only once.
    answer: >-
      A chain would need 97 more states. With the counter, one number changes: each knock adds 1,
      the dance begins at 3, and the way back sets it to 0.
  instruments: [brain_editor]
  show: [label]
challenge:
  text: "{name} should dance only at every third knock, and then nap again."
  in_order: true
  goals:
    - {label: Dances at knock 3, when: [action == dance, knocks == 3], hold: 0.8}
    - {label: Sleeps on, when: [action == nap, time > quiet_at], hold: 0.5}
  hints:
    - After one knock, {name} still sleeps. But something must be different now. What?
    - >-
      Add more nap states, and let each knock lead one further. For the crown, use the counter
      instead.
    - >-
      A loop at the nap adds 1 at each knock. Dance when the count is 3, and set it to 0 on the way
      back.
  wrong_ways:
    - when: [action == dance, knocks < 3]
      hold: 0.05
      then: end
      say: Too soon! You have not knocked three times yet.
    - when: [action == dance, knocks > 3, knocks < 6]
      hold: 0.05
      then: end
      say: Too soon! After a dance it takes three new knocks.
    - when: [action == nap, knocks >= 3]
      at_goal: 1
      hold: 0.6
      then: end
      say: That was the third knock, but {name} sleeps on.
    - when: [action == nap, knocks == 6]
      at_goal: 2
      hold: 0.6
      then: end
      say: Three more knocks, but this time {name} sleeps on.
    - when: [action == dance, knocks == 3, state_time < 0.05]
      at_goal: 2
      then: end
      say: "{name} dances again, with no new knock. Is the count still 3?"
    - when: action == dance
      hold: 2.5
      then: end
      say: "{name} dances on and on."
puzzle:
  offers: {senses: [knock, count, done], actions: [nap], also: [count]}
  par: 3
  trials:
    - script:
        - {t: 0.8, run_to: [3.2, 3.3]}
        - {t: 1.15, run_to: [2.2, 3.3]}
        - {t: 1.7, run_to: [3.2, 3.3]}
        - {t: 2.05, run_to: [2.2, 3.3]}
        - {t: 2.6, run_to: [3.2, 3.3]}
        - {t: 2.95, run_to: [2.2, 3.3]}
    - look: ice
      challenge:
        goals:
          - {label: One knock is too few, when: [action == nap, knocks == 1], hold: 1}
          - {label: So are two, when: [action == nap, knocks == 2], hold: 2.5}
      script:
        - {t: 0.5, run_to: [3.2, 3.3]}
        - {t: 0.85, run_to: [2.2, 3.3]}
        - {t: 2.6, run_to: [3.2, 3.3]}
        - {t: 2.95, run_to: [2.2, 3.3]}
    - look: mushroom
      numbers: {quiet_at: 10}
      script:
        - {t: 0.5, run_to: [3.2, 3.3]}
        - {t: 0.85, run_to: [2.2, 3.3]}
        - {t: 3, run_to: [3.2, 3.3]}
        - {t: 3.35, run_to: [2.2, 3.3]}
        - {t: 4.2, run_to: [3.2, 3.3]}
        - {t: 4.55, run_to: [2.2, 3.3]}
        - {t: 7.4, run_to: [3.2, 3.3]}
        - {t: 7.75, run_to: [2.2, 3.3]}
        - {t: 8.2, run_to: [3.2, 3.3]}
        - {t: 8.55, run_to: [2.2, 3.3]}
    - look: sand
      challenge:
        goals:
          - {label: Dances at knock 3, when: [action == dance, knocks == 3], hold: 0.8}
          - {label: And at knock 6, when: [action == dance, knocks == 6], hold: 0.8}
      script:
        - {t: 0.5, run_to: [3.2, 3.3]}
        - {t: 0.85, run_to: [2.2, 3.3]}
        - {t: 1.2, run_to: [3.2, 3.3]}
        - {t: 1.55, run_to: [2.2, 3.3]}
        - {t: 1.9, run_to: [3.2, 3.3]}
        - {t: 2.25, run_to: [2.2, 3.3]}
        - {t: 5, run_to: [3.2, 3.3]}
        - {t: 5.35, run_to: [2.2, 3.3]}
        - {t: 6.5, run_to: [3.2, 3.3]}
        - {t: 6.85, run_to: [2.2, 3.3]}
        - {t: 7.3, run_to: [3.2, 3.3]}
        - {t: 7.65, run_to: [2.2, 3.3]}
  solution:
    rules:
      - {from: nap, to: nap, when: knock, count: add, stay: true}
      - {from: nap, to: dance, when: count >= 3}
      - {from: dance, to: nap, when: done, count: reset}
  wrong_brains:
    - rules:
        - {from: nap, to: nap, when: knock, count: add, stay: true}
        - {from: nap, to: dance, when: count >= 3}
        - {from: dance, to: nap, when: done}
    - rules:
        - {from: nap, to: nap, when: knock, count: add, stay: true}
        - {from: nap, to: dance, when: count >= 2}
        - {from: dance, to: nap, when: done, count: reset}
    - rules:
        - {from: nap, to: nap, when: knock, count: add, stay: true}
        - {from: nap, to: dance, when: [knock, count >= 3]}
        - {from: dance, to: nap, when: done, count: reset}
