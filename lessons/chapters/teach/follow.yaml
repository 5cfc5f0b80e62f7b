format: 1
seconds: 14
look: meadow
time: day
rules: {hero_speed: 2.2}
map: |
  T.........bT
  ............
  ............
  ............
  ............
  ............
  Tb.........T
hero: {at: [3.2, 3.5]}
monsters: [{kind: pupil, at: [1, 3.5], facing: 0}]
things: [{kind: gem, at: [10.5, 3.5]}]
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine, profile: {chase_speed: 2.6}}}
brains:
  mine:
    states:
      wait: {action: rest, label: wait, place: [0, 0.5]}
      follow: {action: follow, place: [1, 0.5]}
page:
  title: Come along!
  age: 8
  text: You are off to look for gems. {name} can tell how far away you are.
  more: >-
    These rules compare a number with a **limit**. Tap an arrow to change its limit, or to turn
    it into its opposite. Many limits work. Which are the smallest and the largest?

    Some cars keep their distance from the car in front in just this way.
  teacher:
    aim: A condition can compare a measured number with a limit.
    question: One arrow says “far away”. What must the other one say, and why?
    mistake: Both arrows get the same comparison, or “more” and “less” are swapped.
    answer: >-
      It must say “near”, or {name} never stops. For example, it follows at more than 3 cells, and
      waits at less than 2.
  instruments: [brain_editor]
  show: [label]
challenge:
  text: "{name} should follow you, but not tread on your toes."
  goals:
    - {label: It comes along, when: [action == follow, home_distance > 2]}
    - {label: It waits near you, when: [gems_left == 0, hero_still, action != follow, distance < 5], hold: 1}
  hints:
    - When should {name} set off? And when should it stop?
    - You need two arrows. One is for when you are far away, and one for when you are near.
    - Draw an arrow each way. On the one to “follow”, tap “The opposite”.
  wrong_ways:
    - when: distance < 1.05
      then: end
      say: Ouch, your toes! {name} has come too close.
    - when: [distance > 6, action != follow]
      hold: 0.5
      then: end
      say: You are far ahead, and {name} is left behind.
puzzle:
  offers: {senses: [distance]}
  par: 2
  trials:
    - script: [{t: 0.6, run_to: [10.5, 3.5]}]
    - look: crystal-mine
      map: |
        ############
        #..........#
        #..........#
        #..######..#
        #..........#
        #..........#
        ############
      hero: {at: [8, 5]}
      monsters: [{kind: pupil, at: [10, 4.8], facing: 180}]
      things: [{kind: gem, at: [2, 5]}, {kind: gem, at: [8.5, 1.8]}]
      script: [{t: 0.6, run_to: [2, 5]}, {t: 4.5, run_to: [2, 2]}, {t: 5.9, run_to: [8.5, 1.8]}]
    - look: swamp
      map: |
        .....~~.....
        .....==.....
        .....~~.....
        .....~~.....
        .....~~.....
        .....~~.....
        .....~~.....
      hero: {at: [3.8, 1.5]}
      monsters: [{kind: pupil, at: [1, 5.5], facing: 300}]
      things: [{kind: gem, at: [10.8, 5.5]}]
      script: [{t: 2.5, run_to: [8, 1.5]}, {t: 4.4, run_to: [10.8, 5.5]}]
  solution:
    rules:
      - {from: wait, to: follow, when: distance > 3}
      - {from: follow, to: wait, when: distance < 2}
  wrong_brains:
    - rules: [{from: wait, to: follow, when: distance > 3}]
    - rules: [{from: wait, to: follow, when: distance < 3}, {from: follow, to: wait, when: distance > 3}]
    - rules: [{from: wait, to: follow, when: distance > 3}, {from: follow, to: wait, when: distance > 3}]
