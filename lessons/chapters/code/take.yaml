format: 1
seconds: 18
look: meadow
time: day
rules: {hero_speed: 4}
numbers: {last_escape: 3}
map: |
  T...........T
  .............
  .............
  .............
  .............
  .............
  b...........T
hero: {at: [7.5, 3.5]}
monsters: [{kind: pupil, at: [1.8, 3.5], facing: 0}]
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine, profile: {aggro: 3.5, chase_speed: 1.5}}}
brains:
  mine:
    states:
      wait: {action: rest, label: wait, place: [0, 0]}
      follow: {action: follow, place: [1, 0.5]}
      home: {action: go_home, place: [0, 1]}
    rules:
      - {from: wait, to: follow, when: sees_hero, say: I'll catch you!}
    last_comment: Write your rules here.
page:
  title: Take it with you
  age: 10
  text: Finish this game of tag. Then tap “Take along”, and play on with {name} in **Scratch** or in **Python**!
  more: >-
    The file holds the same rules, and a simple body that follows your mouse. Change its speed, give
    it a new state, or count the catches.

    Wherever you see a brain in Monster Lab, the button </> shows its code. You can take every one of
    them along.
  teacher:
    aim: The rules are not tied to this program. They run just the same in Scratch and in Python.
    question: What stays the same when {name} moves to Scratch, and what is different?
    mistake: “Scratch and Python are quite different things from our diagram.”
    answer: >-
      The states and the rules stay; the world and the body are simpler. Two rules are missing here:
      from following to going home when it does not see you, and from there to waiting when it is at home.
  instruments: [python_editor]
  show: [label, home, range]
challenge:
  text: If you get away, {name} should go home and wait there.
  in_order: true
  goals:
    - {label: It follows, when: [action == follow, sees_hero], hold: 0.5}
    - {label: It heads for home, when: action == go_home}
    - {label: It waits, when: [action == rest, home_distance < 1, time > last_escape], hold: 1}
  hints:
    - How can {name} tell that you have got away? And that it is back?
    - You need two more rules. One of them has a “not”.
    - From “follow” to “home” when it does **not** see you. From “home” to “wait” when it is at home.
  wrong_ways:
    - when: [action == follow, not sees_hero]
      hold: 1
      then: end
      say: You have got away, but {name} does not give up.
    - when: [action == go_home, action_before == follow, state_time < 0.05, distance < 3]
      then: end
      say: "{name} gives up while it can still see you."
    - when: [action == rest, home_distance > 1]
      hold: 0.5
      then: end
      say: "{name} waits, but not at home."
    - when: [action == go_home, at_home]
      hold: 2
      then: end
      say: "{name} is back home, but does not begin to wait."
    - when: [action == rest, sees_hero]
      hold: 1
      then: end
      say: "{name} sees you, but does not follow."
puzzle:
  offers: {senses: [sees_hero, at_home, done, hears_hero], also: [say]}
  par: 3
  trials:
    - script: [{t: 0.5, run_to: [5, 3.5]}, {t: 2.2, run_to: [11.8, 3]}]
    - look: crystal-mine
      numbers: {last_escape: 5}
      map: |
        #############
        #...........#
        #...........#
        #...........#
        #...........#
        #...........#
        #############
      hero: {at: [5, 2]}
      monsters: [{kind: pupil, at: [11, 4.5], facing: 180}]
      script: [{t: 1.2, run_to: [8.2, 3]}, {t: 3.2, run_to: [6.8, 2.5]}, {t: 4.2, run_to: [1.6, 1.8]}]
    - look: sand
      numbers: {last_escape: 11}
      map: |
        #############
        #...........#
        #...........#
        #...........#
        #...........#
        #...........#
        #############
      hero: {at: [7, 4.8]}
      monsters: [{kind: pupil, at: [2, 2], facing: 0}]
      script:
        - {t: 0.4, run_to: [4.8, 3.4]}
        - {t: 1.9, run_to: [11.3, 5]}
        - {t: 8, run_to: [4.9, 2.2]}
        - {t: 10.6, run_to: [11.3, 2]}
  solution:
    last_comment:
    rules:
      - {from: wait, to: follow, when: sees_hero, say: I'll catch you!}
      - {from: follow, to: home, when: not sees_hero}
      - {from: home, to: wait, when: at_home}
  wrong_brains:
    - rules: [{from: wait, to: follow, when: sees_hero}, {from: follow, to: home, when: not sees_hero}]
    - rules: [{from: wait, to: follow, when: sees_hero}, {from: follow, to: wait, when: not sees_hero}]
    - rules:
        - {from: wait, to: follow, when: sees_hero}
        - {from: follow, to: home, when: sees_hero}
        - {from: home, to: wait, when: at_home}
