format: 1
seconds: 20
look: meadow
time: day
numbers: {gems: 2}
map: |
  T........T
  ..........
  ..........
  ..........
  ..........
  b........T
monsters: [{kind: pupil, at: [2, 3]}]
things: [{kind: gem, at: [5.5, 1.5]}, {kind: gem, at: [7, 4.5]}]
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine, profile: {chase_speed: 2.6}}}
brains:
  mine:
    states:
      fetch: {action: fetch_gem, place: [0, 0.1]}
      bring: {action: bring_home, place: [1, 0.1]}
      dance: {action: dance, place: [0.5, 0.9]}
page:
  title: Fetch!
  age: 8
  text: So many gems! But {name} can carry only one at a time.
  more: >-
    Arrows that lead round in a ring make a **loop**. The same three rules fetch two gems or two
    hundred. That is why programmers love loops.
  teacher:
    aim: A ring of states is a loop. It repeats a job without any more rules.
    question: How many rules would {name} need for a hundred gems?
    mistake: The ring is left open after the dance, so only one gem comes home.
    answer: >-
      Still three. It fetches until it carries a gem, brings that home, dances until it is done,
      and then starts again.
  instruments: [brain_editor]
  show: [label, home]
challenge:
  text: "{name} should bring all the gems home, and dance after each one."
  in_order: true
  goals:
    - {label: All gems are home, when: brought >= gems}
    - {label: A last dance, when: action == dance, hold: 1}
  hints:
    - Act it out! What comes first, what comes next, and what comes after the dance?
    - Join the three states in a ring. Each arrow waits until a job is done.
    - From “get gem” to “bring home”, on to “dance”, and back to the start. Pick “is done” each time.
  wrong_ways:
    - when: [action == fetch_gem, carries_gem]
      hold: 1.5
      then: end
      say: "{name} has a gem, but does not bring it home."
    - when: [action == bring_home, not carries_gem]
      hold: 1.5
      then: end
      say: "{name} has nothing to bring, and just stands there."
    - when: [action == dance, brought == 0]
      hold: 0.5
      then: end
      say: Too soon for a dance! No gem is home yet.
    - when: [action == fetch_gem, action_before == bring_home, brought > 0]
      then: end
      say: "{name} has left out the dance."
    - when: [action == fetch_gem, brought >= gems]
      then: end
      say: "{name} has not danced to the end."
    - when: action == dance
      hold: 3.5
      then: end
      say: "{name} dances on and on, but there are more gems."
puzzle:
  offers: {senses: [carries_gem, done, sees_gem, at_home]}
  par: 3
  trials:
    - {}
    - look: crystal-mine
      numbers: {gems: 3}
      map: |
        ##########
        #........#
        #........#
        #........#
        #........#
        ##########
      monsters: [{kind: pupil, at: [5, 3]}]
      things: [{kind: gem, at: [2.5, 1.8]}, {kind: gem, at: [7.8, 2]}, {kind: gem, at: [2, 4.3]}]
    - look: sand
      map: |
        ##########
        #........#
        #...#....#
        #...#....#
        #...#....#
        ##########
      monsters: [{kind: pupil, at: [6.5, 3], facing: 180}]
      things: [{kind: gem, at: [8.4, 4.3]}, {kind: gem, at: [2.8, 3.5]}]
  solution:
    rules:
      - {from: fetch, to: bring, when: carries_gem}
      - {from: bring, to: dance, when: not carries_gem}
      - {from: dance, to: fetch, when: done}
  wrong_brains:
    - rules: [{from: fetch, to: bring, when: carries_gem}, {from: bring, to: dance, when: done}]
    - rules: [{from: fetch, to: bring, when: carries_gem}, {from: bring, to: fetch, when: done}]
    - rules:
        - {from: fetch, to: bring, when: sees_gem}
        - {from: bring, to: dance, when: done}
        - {from: dance, to: fetch, when: done}
    - rules:
        - {from: fetch, to: bring, when: carries_gem}
        - {from: bring, to: dance, when: done}
        - {from: dance, to: fetch, when: sees_gem}
