format: 1
toy: {kind: parade, set: {asks: 1}}
look: sand
map: |
  #############
  #...........#
  #...........#
  #...........#
  #...........#
  #...........#
  #...........#
  #############
# All nine take their time here, and the shooters fix their aim early.
rules: {aim_lock: 1.3}
numbers: {circle: 1, fan: 2, lane: 3}
hero: {at: [3.7, 4.2]}
monsters:
  - {kind: spider, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4, wind_up: 1.6, damage: 5}}
  - {kind: snake, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4, wind_up: 1.6, damage: 5}}
  - {kind: stunder, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4, wind_up: 1.6, damage: 5}}
  - {kind: octonaut, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4, wind_up: 1.6, damage: 5}}
  - {kind: fire-cat, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4, wind_up: 1.6, damage: 5}}
  - {kind: fire-face, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4, wind_up: 1.6, damage: 5}}
  - {kind: triangle, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4, wind_up: 1.6, damage: 5}}
  - {kind: shraps, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4, wind_up: 1.6, damage: 5}}
  - {kind: spicy, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4, wind_up: 1.6, damage: 5}}

page:
  title: Nine species
  age: 8
  text: >-
    Every **species** has the same brain, but its own attack. Step closer, and run out of the red
    shape on the floor. Then tap the shape that you saw!
  more: >-
    A circle is the spider's bite, a whirl or a leap. A fan is a quick bite, a slap or a pinch. A
    lane is a head butt or a shot: there the shortest way out is to the side.

    No species has code of its own. Each is a file with a profile, a picture and one or two attacks.
    On this page they all wind up extra slowly.
  teacher:
    aim: One set of rules with different data gives very different behaviour.
    question: What is the same in all nine, and what is different?
    mistake: “Each monster needs its own program.”
    answer: >-
      All nine rest, notice, chase and attack by the same rules; the tab “Why?” shows the same
      diagram for each. Only numbers, pictures and attacks differ.
  show: [label, health]
  drag: run
  instruments: [species]

challenge:
  text: Dodge each species, and name its shape.
  goals:
    - {label: One species, when: named >= 1}
    - {label: Three species, when: named >= 3}
    - {label: All nine, when: named >= 9}
  hints:
    - Go near, and stand still until the floor turns red. Look at the shape as you run.
    - A circle is round, a fan is like a slice of cake, and a lane is long and straight.
  wrong_ways:
    - when: [bites_now, shape == lane]
      say: It got you in its lane. Step to the side, not backwards!
      steps: [tap: species 5, run_to: [6.6, 4.2]]
    - when: bites_now
      say: It got you. Run out of the red as soon as it shows!
      steps: [run_to: [6.6, 4.2]]
    - when: misnamed
      hold: 0.1
      say: That was another shape. Let it attack again, and look closely!
      steps: [run_to: [6.6, 4.2], dodge: true, tap: shape 2, dodge: true, tap: shape 2]
    - when: asking
      hold: 7
      say: Well dodged! Now tap the shape that was on the floor.
      steps: [run_to: [6.6, 4.2], dodge: true, wait: 20]

solution:
  - wait: 0.3
  - run_to: [6.6, 4.2]
  - dodge: true
  - until: asking
  - wait: 0.8
  - set: {answer: circle}
  - until: turn == 2
  - wait: 0.3
  - run_to: [6.6, 4.2]
  - dodge: true
  - until: asking
  - wait: 0.8
  - set: {answer: fan}
  - until: turn == 3
  - wait: 0.3
  - run_to: [6.6, 4.2]
  - dodge: true
  - until: asking
  - wait: 0.8
  - set: {answer: lane}
  - until: turn == 4
  - wait: 0.3
  - run_to: [6.6, 4.2]
  - dodge: true
  - until: asking
  - wait: 0.8
  - set: {answer: fan}
  - until: turn == 5
  - wait: 0.3
  - run_to: [6.6, 4.2]
  - dodge: true
  - until: asking
  - wait: 0.8
  - set: {answer: circle}
  - until: turn == 6
  - wait: 0.3
  - run_to: [6.6, 4.2]
  - dodge: true
  - until: asking
  - wait: 0.8
  - set: {answer: lane}
  - until: turn == 7
  - wait: 0.3
  - run_to: [6.6, 4.2]
  - dodge: true
  - until: asking
  - wait: 0.8
  - set: {answer: lane}
  - until: turn == 8
  - wait: 0.3
  - run_to: [6.6, 4.2]
  - dodge: true
  - until: asking
  - wait: 0.8
  - set: {answer: lane}
  - until: turn == 9
  - wait: 0.3
  - run_to: [6.6, 4.2]
  - dodge: true
  - until: asking
  - wait: 0.8
  - set: {answer: lane}
  - wait: 0.5
plan:
  - tap: start
  - repeat:
      until: named >= 9
      steps:
        - run_to: [6.6, 4.2]
        - dodge: true
        - wait: 1.5
        - if: {when: [asking, shape == circle], steps: [tap: shape 0, wait: 1.5]}
        - if: {when: [asking, shape == fan], steps: [tap: shape 1, wait: 1.5]}
        - if: {when: [asking, shape == lane], steps: [tap: shape 2, wait: 1.5]}
