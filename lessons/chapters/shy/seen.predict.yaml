format: 1
hint: Seen, it takes cover. Found there, it flees. Pressed, it fights, until you give it room.
vary:
  side: [-1, 1]
  y: [2.5, 3.5, 5.5, 6.5]
  x: =7.5 - side * 1.5
scene:
  look: meadow
  time: day
  map: |
    ###############
    #.............#
    #.............#
    #.............#
    #..b.......b..#
    #.............#
    #.............#
    #.............#
    ###############
  rules: {hunger_rate: 0, thirst_rate: 0, sleep_rate: 0}
  hero: {at: [=x + side * 4.2, =y]}
  monsters:
    - {kind: shy, at: [=x, =y], facing: =90 - side * 90, set: {aggro: 3, view_angle: 360, give_up: 5, wander_speed: 0, short_rest: 600, long_rest: 600}}
  page: {show: [cone, label]}
cases:
  - question: You step into its view, and stop there. What does it do next?
    why: When it notices you and knows some cover, it hides there first.
    only: in hide
    before: [wait: 0.4]
    then: [head_for: [=x + side * 2.5, =y], until: state_time < 0.02]
  - question: It is in its hiding place. You walk right up to it. What does it do next?
    why: You have found it, so its cover is no use any more. It runs.
    only: in flee
    before: [run_to: [=x + side * 2.5, =y], until: [in hide, in_hiding]]
    then: [head_for: [=7.5 - side * 3.2, 4.5], until: state_time < 0.02]
  - question: It is running away. You stay right on its heels. What does it do next?
    why: It cannot shake you off, so it turns round and fights.
    only: in fight
    scene: {rules: {hero_speed: 4.5}}
    before:
      - run_to: [=x + side * 2.5, =y]
      - until: [in hide, in_hiding]
      - head_for: [=7.5 - side * 3.2, 4.5]
      - until: in flee
      - wait: 0.2
    then: [follow: 0]
    stop: not in flee
  - question: It huffs and shoves. You back off a long way. What does it do next?
    why: It fights only while it has to. With room again, it runs.
    only: in flee
    scene: {rules: {hero_speed: 4.5}}
    before:
      - run_to: [=x + side * 2.5, =y]
      - until: [in hide, in_hiding]
      - head_for: [=7.5 - side * 3.2, 4.5]
      - until: in flee
      - follow: 0
      - wait: 0.2
    then: [head_for: [=7.5 + side * 5.5, 4.5], until: not in fight shove]
linger: 0.8
choices: [state: hide, state: flee, state: fight]
