format: 1
seconds: 14
look: meadow
time: day
numbers: {last_visit: 4}
map: |
  T........T
  ..........
  ...#......
  ...#......
  ...#......
  b........T
hero: {at: [2, 3.5]}
monsters: [{kind: pupil, at: [7.5, 3.2], facing: 180}]
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine, profile: {aggro: 8}}}
brains:
  mine:
    states:
      freeze: {action: guard, label: freeze, job: It stands as still as a statue., colour: "#8fb8ff", place: [0, 0.5]}
      dance: {action: dance, place: [1, 0]}
      nap: {action: nap, place: [1, 1]}
    rules:
      - {from: freeze, to: dance, when: not sees_hero}
    last_comment: Write your rules here.
page:
  title: Musical statues
  age: 10
  text: "{name} only dances in secret. One rule is there already. Type two more, or tap the words below the code."
  more: >-
    An “if” line ends with a colon. What belongs to it is **indented** below it. Two signs “==” ask
    whether two things are the same.

    A line that begins with # is a comment, for people only. Look at the diagram now and then: it
    follows whatever you type.
  teacher:
    aim: Children write rules of their own in Python, after a pattern.
    question: Which parts of the first rule can you keep for a new one, and which must change?
    mistake: The new rule is put below “return state”, where it is never reached.
    answer: >-
      The frame stays: if state == … and …: return …. From dancing it freezes when it sees you. From
      freezing it goes to sleep when it hears you.
  instruments: [python_editor]
  show: [label, hearing]
challenge:
  text: "If {name} sees you: freeze. If it hears you: sleep."
  in_order: true
  goals:
    - {label: It dances, when: [action == dance, not sees_hero]}
    - {label: It freezes, when: [action == guard, sees_hero], hold: 0.4}
    - {label: It nods off, when: [action == nap, time > last_visit], hold: 1}
  hints:
    - Say each rule in words first. In which state is {name}, what does it notice, and what comes next?
    - Your rules look like lines 2 and 3. They need “me.sees_hero” and “me.hears_hero”.
    - One rule leads from “dance” to “freeze” when it sees you. One leads from “freeze” to “nap” when it hears you.
  wrong_ways:
    - when: [action == dance, sees_hero]
      hold: 0.8
      then: end
      say: "{name} can see you, but dances on."
    - when: [action == nap, distance > 2.4]
      then: end
      say: "{name} falls asleep before it can hear you."
    - when: [action != nap, hears_hero]
      hold: 1.2
      then: end
      say: "{name} hears you, but stays awake."
    - when: [action == guard, not sees_hero]
      hold: 1.2
      then: end
      say: Nobody is looking, but {name} does not dance.
puzzle:
  offers: {senses: [sees_hero, hears_hero, done]}
  par: 3
  trials:
    - script: [{t: 1.5, run_to: [2.6, 1.2]}, {t: 2.6, run_to: [4.4, 1.3]}, {t: 4.5, run_to: [6.3, 2.6]}]
    - look: mushroom
      numbers: {last_visit: 8}
      map: |
        ##########
        #........#
        #.....#..#
        #.....#..#
        #.....#..#
        ##########
      hero: {at: [8, 3.8]}
      monsters: [{kind: pupil, at: [2, 3], facing: 0}]
      script:
        - {t: 1, run_to: [7.6, 1.5]}
        - {t: 2, run_to: [5.5, 1.5]}
        - {t: 3.8, run_to: [7.6, 1.5]}
        - {t: 4.7, run_to: [8, 3.8]}
        - {t: 6.4, run_to: [7.6, 1.5]}
        - {t: 7.4, run_to: [5.5, 1.5]}
        - {t: 8.6, run_to: [3.3, 2.6]}
    - look: sand
      numbers: {last_visit: 7}
      map: |
        ##########
        #........#
        #..#.....#
        #..#.....#
        #........#
        ##########
      hero: {at: [1.8, 3]}
      monsters: [{kind: pupil, at: [7.8, 3], facing: 180}]
      script: [{t: 2.5, run_to: [2, 4.5]}, {t: 3.2, run_to: [4.6, 4.4]}, {t: 7.5, run_to: [6.6, 3.7]}]
  solution:
    last_comment:
    rules:
      - {from: freeze, to: dance, when: not sees_hero}
      - {from: dance, to: freeze, when: sees_hero}
      - {from: freeze, to: nap, when: hears_hero}
  wrong_brains:
    - rules: [{from: freeze, to: dance, when: not sees_hero}, {from: dance, to: freeze, when: sees_hero}]
    - rules: [{from: freeze, to: dance, when: not sees_hero}, {from: dance, to: nap, when: hears_hero}]
    - rules:
        - {from: freeze, to: dance, when: not sees_hero}
        - {from: dance, to: freeze, when: sees_hero}
        - {from: freeze, to: nap, when: sees_hero}
