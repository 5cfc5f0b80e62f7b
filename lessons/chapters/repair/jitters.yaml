format: 1
seconds: 13
look: meadow
time: day
map: |
  T...........T
  .............
  .............
  .............
  .............
  .............
  b...........T
hero: {at: [2.8, 3.5]}
monsters: [{kind: pupil, at: [1, 3.5]}]
rules: {hero_speed: 1.2}
numbers: {walk_time: 8, most_switches: 10}
script: [{t: 0.5, run_to: [11.5, 3.5]}]
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine}}
brains:
  mine:
    states:
      nap: {action: nap, say: "Zzz…", place: [0, 0.5]}
      follow: {action: follow, say: "Wait for me!", place: [1, 0.5]}
    rules:
      - {from: nap, to: follow, when: distance > 2}
      - {from: follow, to: nap, when: distance < 2}
page:
  title: The jitters
  age: 10
  text: Asleep, awake, asleep, awake! When you walk slowly, {name} cannot make up its mind.
  more: >-
    If both rules use the same number, the tiniest step is enough to switch back. With a gap between
    two numbers, each state lasts a while. This trick is called **hysteresis**.

    A heater does the same. It comes on below 19 degrees, and goes off only above 21.
  teacher:
    aim: One threshold makes a machine flicker. Two, with a gap between them, make it calm.
    question: What happens between the two numbers? Is {name} asleep or awake there?
    mistake: “I will make both numbers bigger.” It then jitters just as much, only farther away.
    answer: >-
      It can be either, for it stays as it was. Let it set off at more than 3.5 cells, and nap at
      less than 2. Other numbers work too, if they are a cell or more apart.
  instruments: [brain_editor]
  show: [label]
challenge:
  text: "{name} should keep up calmly, with proper naps in between."
  goals:
    - {label: It comes along, when: home_distance > 3}
    - {label: A nap near you, when: [time > walk_time, action == nap, hero_distance < 5], hold: 0.5}
  hints:
    - At what distance does {name} set off? And at what distance does it stop?
    - Both rules use the same number, so one tiny step flips them. Leave a gap.
    - Let it set off only at more than 3.5 cells. Leave the other rule as it is.
  wrong_ways:
    - when: switches > most_switches
      hold: 1.5
      then: end
      say: Stop, go, stop, go! {name} has the jitters.
    - when: hero_distance > 5.6
      hold: 0.5
      then: end
      say: "{name} has been left far behind."
    - when: [action == follow, hero_distance < 1]
      hold: 1.5
      then: end
      say: "{name} sticks to your heels, and never naps."
puzzle:
  par: 2
  trials:
    - {}
    - look: ice
      rules: {hero_speed: 3.4}
      numbers: {walk_time: 4}
      hero: {at: [9.8, 5]}
      monsters: [{kind: pupil, at: [11.5, 5], facing: 180}]
      script: [{t: 0.8, run_to: [1.5, 2]}]
    - look: swamp
      map: |
        .............
        .............
        ~~~~~~~~.....
        ~~~~~~~~.....
        .............
        .............
        .............
      rules: {hero_speed: 0.9}
      numbers: {walk_time: 9.5}
      hero: {at: [10.5, 2.6]}
      monsters: [{kind: pupil, at: [11, 1], facing: 90}]
      script: [{t: 0.5, run_to: [9, 5]}, {t: 3.5, run_to: [3.5, 5.3]}]
    - look: crystal-mine
      map: |
        #############
        #...........#
        #...........#
        #...........#
        #...........#
        #...........#
        #############
      rules: {hero_speed: 1.6}
      numbers: {walk_time: 8}
      hero: {at: [3.2, 4.7]}
      monsters: [{kind: pupil, at: [1.5, 5.2]}]
      script: [{t: 0.5, run_to: [7.5, 4.5]}, {t: 4.5, run_to: [11.3, 1.7]}]
  solution:
    rules:
      - {from: nap, to: follow, when: distance > 3.5}
      - {from: follow, to: nap, when: distance < 2}
  wrong_brains:
    - rules:
        - {from: nap, to: follow, when: distance > 2.5}
        - {from: follow, to: nap, when: distance < 2}
    - rules:
        - {from: nap, to: follow, when: distance > 3}
        - {from: follow, to: nap, when: distance < 3}
    - rules:
        - {from: nap, to: follow, when: distance > 2}
        - {from: follow, to: nap, when: distance < 3.5}
    - rules: [{from: nap, to: follow, when: distance > 2}]
    - rules:
        - {from: nap, to: follow, when: distance > 7}
        - {from: follow, to: nap, when: distance < 2}
