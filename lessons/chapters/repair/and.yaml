format: 1
seconds: 9
look: meadow
time: day
map: |
  T....~....T
  .....~.....
  .....~.....
  .....G.....
  .....~.....
  .....~.....
  T....~....T
hero: {at: [1.5, 1.8]}
monsters: [{kind: pupil, at: [7.3, 2.5], facing: 180}]
things:
  - {kind: red_plate, at: [3.5, 2.5]}
  - {kind: plate, at: [8.5, 2.5]}
  - {kind: gem, at: [8, 4.8]}
numbers: {behind_wall: 0}
script: [{t: 2, run_to: [3.5, 2.5]}]
kinds:
  pupil: {based_on: buddy, label: Pip, brain: mine, profile: {aggro: 7}}
  visitor: {based_on: spider, label: Spider, brain: visitor, profile: {wander_speed: 1.6, chase_speed: 4}}
brains:
  mine:
    states:
      wait: {action: guard, label: wait, job: It stands still and waits., place: [0, 0.5]}
      open: {action: go_to_plate, label: open up, say: "Come in!", place: [1, 0.5]}
    rules:
      - {from: wait, to: open, when: knock}
  visitor:
    states:
      come: {action: patrol, label: walk}
      beg: {action: fetch_gem, say: "It's me, honest!"}
    rules:
      - {from: come, to: beg, when: done}
page:
  title: A missing “and”
  age: 10
  text: "{name} guards the gate, and is far too polite. Just look who gets in!"
  more: >-
    One arrow can have several **conditions**, joined by “and”. It is taken only when all of them
    are true at once.

    Two arrows side by side mean “or”: one of them is enough. Mixing up “and” and “or” has left many
    a real door open.
  teacher:
    aim: A rule that fires too often needs a further condition, joined with “and”.
    question: What is the difference between two conditions on one arrow, and two arrows?
    mistake: “I will add a second arrow for seeing me.” That means “or”, and opens the gate even more often.
    answer: >-
      On one arrow both must be true. With two arrows, either will do. Add “sees you” to the arrow
      with the knock. “Sees no foe” is not enough, as one spider knocks from behind a wall.
  instruments: [brain_editor]
  show: [label]
challenge:
  text: "{name} should open the gate when you knock, and at no other time."
  goals: # Its own step on the plate counts as a knock too.
    - {label: It opens for you, when: [gates_open > 0, knocks >= 2], hold: 0.5}
  hints:
    - You knock, and so does the spider. How can {name} tell that it is you?
    - A knock is not enough. Something else has to be true at the same time.
    - Tap the arrow, and add a second condition with “and”, that it sees you.
  wrong_ways:
    - when: [gates_open > 0, knocks < 2]
      then: end
      say: "{name} has opened the gate, but nobody has knocked."
    - when: [gates_open > 0, kind == visitor, behind_wall == 1]
      hold: 0.65
      then: end
      say: That was the spider! {name} could not see it behind the wall.
    - when: [gates_open > 0, kind == visitor, behind_wall == 0]
      hold: 0.65
      then: end
      say: That was not you! {name} has let the spider in.
    - when: [monster == 0, knocks > 0, sees_hero, gates_open == 0]
      hold: 3
      then: end
      say: You have knocked, but the gate stays shut.
puzzle:
  offers: {senses: [sees_hero, sees_foe]}
  par: 1
  trials:
    - look: dungeon
      hero:
      script: []
      monsters:
        - {kind: pupil, at: [7.3, 2.5], facing: 180}
        - {kind: visitor, at: [1, 4.5], route: [[3.5, 2.5]]}
      challenge:
        goals: [{label: The gate stays shut, when: [time > 5, gates_open == 0]}]
    - {}
    - look: sand
      hero: {at: [2, 1]}
      script: [{t: 0.5, run_to: [1.5, 3.5]}, {t: 1.8, run_to: [4, 5.5]}, {t: 3.5, run_to: [1.5, 5.5]}]
      challenge:
        goals: [{label: The gate stays shut, when: [time > 5, gates_open == 0]}]
    - look: cellar
      numbers: {behind_wall: 1}
      map: |
        ###########
        #....#....#
        #....#....#
        #....G....#
        #....#....#
        #....#....#
        ###########
      hero:
      script: []
      monsters:
        - {kind: pupil, at: [7.3, 2.5], facing: 180}
        - {kind: visitor, at: [1.5, 5.3], route: [[3.5, 2.5]]}
      challenge:
        goals: [{label: The gate stays shut, when: [time > 5, gates_open == 0]}]
    - look: ice
      hero: {at: [1.5, 1]}
      monsters: [{kind: pupil, at: [7.3, 1.5], facing: 180}]
      script: [{t: 0.5, run_to: [2, 5.5]}, {t: 3, run_to: [3.5, 2.5]}]
  solution:
    rules: [{from: wait, to: open, when: [knock, sees_hero]}]
  wrong_brains:
    - rules:
        - {from: wait, to: open, when: knock}
        - {from: wait, to: open, when: sees_hero}
    - rules: [{from: wait, to: open, when: sees_hero}]
    - rules: [{from: wait, to: open, when: [knock, not sees_foe]}]
