format: 1
seconds: 13
look: meadow
time: day
map: |
  T.........T
  ...........
  ...........
  ...........
  ...........
  ...........
  b.........T
hero: {at: [2.5, 4.5]}
monsters: [{kind: pupil, at: [1.3, 4.5], set: {aggro: 3}}]
things: [{kind: gem, at: [4.5, 2.3]}]
script: [{t: 0.5, run_to: [9.5, 4.5]}]
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine}}
brains:
  mine:
    states:
      follow: {action: follow, place: [0, 0.1]}
      fetch: {action: fetch_gem, say: "Ooh, shiny!", place: [1, 0.1]}
      dance: {action: dance, say: "Wheee!", place: [0.5, 0.9]}
    rules:
      - {from: follow, to: fetch, when: sees_gem}
      - {from: fetch, to: dance, when: carries_gem}
page:
  title: No way out
  age: 8
  text: Oh dear, this brain has a **bug**! Tap a test with a cross, and watch what goes wrong.
  more: >-
    A state with no arrow out of it is a **dead end**. Whoever gets in stays there for ever. When a
    game freezes, this is often why.

    Hunting for bugs is called **debugging**. Watch what happens. Ask why. Change one thing, and
    test again.
  teacher:
    aim: A state ends only when a rule leads out of it. A bug is found by watching and asking why.
    question: One test has a tick from the start. Why does the bug not show there?
    mistake: “It will stop when the dance is over.” Being done changes nothing unless a rule asks about it.
    answer: >-
      That test has no gem, so the dance never begins. Draw an arrow from dancing to following, for
      when it has danced enough.
  instruments: [brain_editor]
  show: [label]
challenge:
  text: "{name} should dance once for a gem, and then come with you."
  in_order: true
  goals:
    - {label: A dance with the gem, when: [action == dance, carries_gem], hold: 1}
    - {label: Back with you, when: [action == follow, hero_distance < 1.5]}
  hints:
    - Which state is {name} stuck in? Look at its arrows.
    - An arrow leads into “dance”, but none leads out.
    - Draw an arrow from “dance” to “follow”, for when it has danced enough.
  wrong_ways:
    - when: [carries_gem, action == dance]
      hold: 4
      then: end
      say: "{name} dances and dances, and never stops."
    - when: [carries_gem, action != follow]
      hold: 5
      then: end
      say: "{name} has the gem, but does not come back to you."
    - when: [carries_gem, action == follow]
      at_goal: 1
      hold: 1
      then: end
      say: "{name} has the gem, but has not had a proper dance."
puzzle:
  offers: {senses: [done, sees_hero]}
  par: 3
  trials:
    - {}
    - look: sand
      map: |
        ###########
        #.........#
        #.........#
        #...###...#
        #.........#
        #.........#
        ###########
      hero: {at: [2.7, 1.8]}
      monsters: [{kind: pupil, at: [1.5, 1.8]}]
      things: []
      script: [{t: 0.5, run_to: [8.5, 2]}, {t: 2.6, run_to: [7.5, 5]}]
      challenge:
        goals: [{label: It comes along, when: [time > 4, hero_distance < 1.5]}]
    - look: crystal-mine
      map: |
        ###########
        #....#....#
        #....#....#
        #....#....#
        #.........#
        #.........#
        ###########
      hero: {at: [8.3, 5]}
      monsters: [{kind: pupil, at: [9.4, 5.2], facing: 180, set: {aggro: 3}}]
      things: [{kind: gem, at: [7, 2.3]}]
      script: [{t: 0.5, run_to: [2, 2]}]
    - look: ice
      map: |
        ...........
        ...........
        ...........
        ~~~~~=~~~~~
        ...........
        ...........
        ...........
      hero: {at: [2.5, 5.5]}
      monsters: [{kind: pupil, at: [1.3, 5.5], set: {aggro: 3}}]
      things: [{kind: gem, at: [8, 1]}]
      script: [{t: 0.5, run_to: [6, 2]}, {t: 4, run_to: [1.5, 1.5]}]
  solution:
    rules:
      - {from: follow, to: fetch, when: sees_gem}
      - {from: fetch, to: dance, when: carries_gem}
      - {from: dance, to: follow, when: done}
  wrong_brains:
    - rules:
        - {from: follow, to: fetch, when: sees_gem}
        - {from: fetch, to: dance, when: carries_gem}
        - {from: dance, to: fetch, when: done}
    - rules:
        - {from: follow, to: fetch, when: sees_gem}
        - {from: fetch, to: dance, when: carries_gem}
        - {from: dance, to: follow, when: carries_gem}
    - rules:
        - {from: follow, to: fetch, when: sees_gem}
        - {from: fetch, to: dance, when: carries_gem}
        - {from: dance, to: follow, when: sees_hero}
