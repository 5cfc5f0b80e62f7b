format: 1
seconds: 14
look: crystal-mine
numbers: {reds: 1, odd: 1}
map: |
  ##########
  #........#
  #........#
  #........#
  #........#
  ##########
hero: {at: [2.6, 3.3]}
monsters: [{kind: pupil, at: [5.8, 3.3], facing: 180}]
things:
  - {kind: red_plate, at: [1.6, 3.3]}
  - {kind: blue_plate, at: [3.6, 3.3]}
  - {kind: gem, at: [8.2, 2]}
  - {kind: key, at: [8.2, 4.3]}
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine}}
brains:
  mine:
    states:
      wait: {action: rest, place: [0, 0.1]}
      key: {action: fetch_key, place: [0, 0.9]}
      gem: {action: fetch_gem, place: [1, 0.9]}
page:
  title: Odd or even
  age: 10
  text: You knock on red as often as you like. Blue means “Go!”. Today there is no counter.
  more: >-
    Whether a number is odd or even is its **parity**. Two states can keep track of it, even for a
    million knocks.

    Computers use this to check a message: if one bit flips on the way, the parity is wrong.
  teacher:
    aim: >-
      A state needs to remember only what matters later. Two states can act alike and still mean
      different things.
    question: Does {name} know how often you have knocked?
    mistake: A chain with a state for every number. It is always too short for some test.
    answer: >-
      No, only whether it was odd or even. Red leads back and forth between two waiting states. Blue
      leads from the first to the key, and from the second to the gem.
  instruments: [brain_editor]
  show: [label]
challenge:
  text: "An odd number of red knocks: {name} should get the gem. An even number: the key."
  goals: [{label: "{reds} × red: the gem", when: carries_gem}]
  hints:
    - You press a light switch 11 times. Is the light on? Does the switch have to count?
    - Add a second state for waiting. One means “even so far”, the other “odd so far”.
    - >-
      Red leads back and forth between the two. Blue leads from the first to the key, from the
      second to the gem.
  wrong_ways:
    - when: [action != rest, knocks <= reds]
      hold: 0.05
      then: end
      say: "{name} runs off before you have knocked on blue."
    - when: [action == fetch_key, odd == 1]
      hold: 0.3
      then: end
      say: That was an odd number, but {name} runs to the key.
    - when: [action == fetch_gem, odd == 0]
      hold: 0.3
      then: end
      say: That was an even number, but {name} runs to the gem.
    - when: [action == rest, knocks > reds]
      hold: 1
      then: end
      say: Blue means “Go!”, but {name} goes on waiting.
puzzle:
  offers: {senses: [knock_red, knock_blue], actions: [rest]}
  par: 4
  trials:
    - look: crystal-mine
      numbers: {reds: 1, odd: 1}
      script:
        - {t: 0.8, run_to: [1.6, 3.3]}
        - {t: 1.15, run_to: [2.6, 3.3]}
        - {t: 2.1, run_to: [3.6, 3.3]}
        - {t: 2.45, run_to: [2.6, 3.3]}
    - look: sand
      numbers: {reds: 2, odd: 0}
      challenge: {goals: [{label: "{reds} × red: the key", when: carries_key}]}
      script:
        - {t: 0.8, run_to: [1.6, 3.3]}
        - {t: 1.15, run_to: [2.6, 3.3]}
        - {t: 1.9, run_to: [1.6, 3.3]}
        - {t: 2.25, run_to: [2.6, 3.3]}
        - {t: 3.4, run_to: [3.6, 3.3]}
        - {t: 3.75, run_to: [2.6, 3.3]}
    - look: ice
      numbers: {reds: 5, odd: 1}
      script:
        - {t: 0.8, run_to: [1.6, 3.3]}
        - {t: 1.15, run_to: [2.6, 3.3]}
        - {t: 1.6, run_to: [1.6, 3.3]}
        - {t: 1.95, run_to: [2.6, 3.3]}
        - {t: 2.4, run_to: [1.6, 3.3]}
        - {t: 2.75, run_to: [2.6, 3.3]}
        - {t: 3.2, run_to: [1.6, 3.3]}
        - {t: 3.55, run_to: [2.6, 3.3]}
        - {t: 4, run_to: [1.6, 3.3]}
        - {t: 4.35, run_to: [2.6, 3.3]}
        - {t: 5.2, run_to: [3.6, 3.3]}
        - {t: 5.55, run_to: [2.6, 3.3]}
    - look: mushroom
      numbers: {reds: 0, odd: 0}
      challenge: {goals: [{label: "{reds} × red: the key", when: carries_key}]}
      script:
        - {t: 1.2, run_to: [3.6, 3.3]}
        - {t: 1.55, run_to: [2.6, 3.3]}
    - look: cellar
      numbers: {reds: 8, odd: 0}
      challenge: {goals: [{label: "{reds} × red: the key", when: carries_key}]}
      script:
        - {t: 0.8, run_to: [1.6, 3.3]}
        - {t: 1.15, run_to: [2.6, 3.3]}
        - {t: 1.5, run_to: [1.6, 3.3]}
        - {t: 1.85, run_to: [2.6, 3.3]}
        - {t: 2.2, run_to: [1.6, 3.3]}
        - {t: 2.55, run_to: [2.6, 3.3]}
        - {t: 2.9, run_to: [1.6, 3.3]}
        - {t: 3.25, run_to: [2.6, 3.3]}
        - {t: 3.6, run_to: [1.6, 3.3]}
        - {t: 3.95, run_to: [2.6, 3.3]}
        - {t: 4.3, run_to: [1.6, 3.3]}
        - {t: 4.65, run_to: [2.6, 3.3]}
        - {t: 5, run_to: [1.6, 3.3]}
        - {t: 5.35, run_to: [2.6, 3.3]}
        - {t: 5.7, run_to: [1.6, 3.3]}
        - {t: 6.05, run_to: [2.6, 3.3]}
        - {t: 6.8, run_to: [3.6, 3.3]}
        - {t: 7.15, run_to: [2.6, 3.3]}
    - look: swamp
      numbers: {reds: 11, odd: 1}
      script:
        - {t: 0.8, run_to: [1.6, 3.3]}
        - {t: 1.15, run_to: [2.6, 3.3]}
        - {t: 1.5, run_to: [1.6, 3.3]}
        - {t: 1.85, run_to: [2.6, 3.3]}
        - {t: 2.2, run_to: [1.6, 3.3]}
        - {t: 2.55, run_to: [2.6, 3.3]}
        - {t: 2.9, run_to: [1.6, 3.3]}
        - {t: 3.25, run_to: [2.6, 3.3]}
        - {t: 3.6, run_to: [1.6, 3.3]}
        - {t: 3.95, run_to: [2.6, 3.3]}
        - {t: 4.3, run_to: [1.6, 3.3]}
        - {t: 4.65, run_to: [2.6, 3.3]}
        - {t: 5, run_to: [1.6, 3.3]}
        - {t: 5.35, run_to: [2.6, 3.3]}
        - {t: 5.7, run_to: [1.6, 3.3]}
        - {t: 6.05, run_to: [2.6, 3.3]}
        - {t: 6.4, run_to: [1.6, 3.3]}
        - {t: 6.75, run_to: [2.6, 3.3]}
        - {t: 7.1, run_to: [1.6, 3.3]}
        - {t: 7.45, run_to: [2.6, 3.3]}
        - {t: 7.8, run_to: [1.6, 3.3]}
        - {t: 8.15, run_to: [2.6, 3.3]}
        - {t: 8.9, run_to: [3.6, 3.3]}
        - {t: 9.25, run_to: [2.6, 3.3]}
  solution:
    states:
      odd: {action: rest, label: odd so far, place: [1, 0.1]}
    rules:
      - {from: wait, to: odd, when: knock_red}
      - {from: odd, to: wait, when: knock_red}
      - {from: wait, to: key, when: knock_blue}
      - {from: odd, to: gem, when: knock_blue}
  wrong_brains:
    - rules:
        - {from: wait, to: gem, when: knock_red}
        - {from: gem, to: key, when: knock_red}
        - {from: key, to: gem, when: knock_red}
    - states:
        odd: {action: rest, label: odd so far, place: [1, 0.1]}
      rules:
        - {from: wait, to: odd, when: knock_red}
        - {from: wait, to: key, when: knock_blue}
        - {from: odd, to: gem, when: knock_blue}
    - states:
        odd: {action: rest, label: odd so far, place: [1, 0.1]}
      rules:
        - {from: wait, to: odd, when: knock_red}
        - {from: odd, to: wait, when: knock_red}
        - {from: wait, to: gem, when: knock_blue}
        - {from: odd, to: key, when: knock_blue}
