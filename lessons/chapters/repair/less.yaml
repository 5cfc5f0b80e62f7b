format: 1
seconds: 11
look: meadow
time: day
map: |
  T.........T
  ...........
  .......#...
  .......#...
  .......#...
  ...........
  b.........T
hero: {at: [3, 3.5]}
monsters: [{kind: pupil, at: [1.5, 3.5]}]
script: [{t: 0.2, run_to: [8.7, 3.5]}]
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine}}
brains:
  mine:
    states:
      count: {action: nap, label: eyes shut, say: "1, 2, 3…", place: [0, 0.1]}
      seek: {action: follow, label: seek, say: "Coming!", place: [0.5, 0.9]}
      cheer: {action: dance, label: cheer, say: "Found you!", place: [1, 0.1]}
    rules:
      - {from: count, to: seek, when: state_time >= 3}
      - {from: seek, to: cheer, when: distance > 1.5}
page:
  title: Less or more
  age: 8
  text: You are playing hide-and-seek. {name} shouts “Found you!” without even looking.
  more: >-
    A **comparison** has a number and a direction. The sign < means “less than”, and > means “more
    than”. Its open side faces the bigger number.

    Mixing up the two is one of the most common bugs of all. It helps to read the rule aloud.
  teacher:
    aim: A comparison has a direction. The wrong one makes a rule true at just the wrong times.
    question: Read the rule that leads to “cheer” aloud. At which distances is it true?
    mistake: “The number must be wrong.” No number helps while the rule asks for “more than”.
    answer: >-
      It is true whenever you are far away. The button “The opposite” turns the comparison round. One test passes by
      luck, because you hide only just beyond the number in the rule.
  instruments: [brain_editor]
  show: [label]
challenge:
  text: "{name} should count to three, and cheer only when it is right by you."
  goals:
    - {label: It has found you, when: [action == dance, hero_distance <= 2.6], hold: 1}
  hints:
    - How far away are you when {name} cheers? How far should it be?
    - Read the arrow to “cheer” aloud. Should the distance be large or small?
    - Tap the arrow to “cheer”, and then on “The opposite”.
  wrong_ways:
    - when: [action != nap, time < 2.4]
      hold: 0.3
      then: end
      say: No peeping! {name} has not counted to three yet.
    - when: [action == dance, hero_distance > 2.6]
      hold: 0.9
      then: end
      say: "{name} cheers, but has not got to you."
    - when: [action == follow, hero_distance < 1]
      hold: 1.5
      then: end
      say: "{name} is right by you, but does not cheer."
    - when: [action == nap, time > 6]
      then: end
      say: You are well hidden, but {name} never comes to look.
puzzle:
  offers: {senses: [sees_hero]}
  par: 2
  trials:
    - {}
    - look: cellar
      map: |
        ###########
        #.........#
        #.........#
        #....#....#
        #....#....#
        #....#....#
        ###########
      hero: {at: [3.5, 3]}
      monsters: [{kind: pupil, at: [4.5, 4.6], facing: 180}]
      script: [{t: 0.2, run_to: [6.5, 4.6]}]
    - look: ice
      map: |
        ...........
        ...........
        ...~~~~~...
        ...~~~~~...
        ...~~~~~...
        ...........
        ...........
      hero: {at: [9, 5]}
      monsters: [{kind: pupil, at: [8.7, 3.5], facing: 180}]
      script: [{t: 0.2, run_to: [4.5, 5.7]}]
    - look: sand
      hero: {at: [5.5, 5]}
      monsters: [{kind: pupil, at: [4.5, 3.5], facing: 270}]
      script: [{t: 0.2, run_to: [2.5, 5]}, {t: 1.6, run_to: [3.5, 3.9]}]
  solution:
    rules:
      - {from: count, to: seek, when: state_time >= 3}
      - {from: seek, to: cheer, when: distance < 1.5}
  wrong_brains:
    - rules:
        - {from: count, to: seek, when: state_time >= 3}
        - {from: seek, to: cheer, when: distance > 0.5}
    - rules:
        - {from: count, to: seek, when: state_time >= 3}
        - {from: seek, to: cheer, when: sees_hero}
    - rules:
        - {from: count, to: seek, when: state_time < 3}
        - {from: seek, to: cheer, when: distance < 1.5}
