format: 1
hint: Go through the story. Which rule is it that keeps you safe there?
vary:
  side: [-1, 1]
  y: [3.5, 4.5, 5.5]
  warns: 1
  locks: 0.5
  calm: 0
  peaceful_start: 1
  harmless: 1
  away: =7.5 + side * 4.5
scene:
  map: |
    ###############
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    ###############
  rules: {telegraph: =warns, aim_lock: =locks, peace: =calm * peaceful_start, safe_touch: =harmless, lead: 1.5}
  page: {show: [health, peace]}
cases:
  - question: You run as soon as the floor turns red. Which missing rule gets you hurt?
    why: With no wind-up, the bite lands at once. There is no red floor to warn you.
    scene:
      hero: {at: [=7.5 + side * 1.3, =y]}
      monsters:
        - {kind: spider, at: [7.5, =y], facing: =90 - side * 90, set: {reach: 1.6, wind_up: 1, chase_speed: 0}}
    then: [until: in attack, wait: 0.2, run_to: [=away, =y]]
  - question: You turn round just before the shot. Which missing rule gets you hurt?
    why: If its aim never locks, it follows your turn right up to the shot.
    scene:
      hero: {at: [=7.5 - side * 1.5, =y + 1.5]}
      monsters:
        - kind: fire-face
          at: [7.5, 1.6]
          facing: 90
          set: {chase_speed: 0, aggro: 9, reach: 12, give_up: 15, wind_up: 1.5, cooldown: 9}
    then: [until: in attack, run_to: [=7.5 + side * 1.8, =y + 1.5], run_to: [=7.5 - side * 4.5, =y + 1.5]]
  - question: You come in, look round for two seconds, and go on. Which missing rule gets you hurt?
    why: With no peace, the spider may attack while you are still looking round.
    vary: {calm: 3}
    scene:
      hero: {at: [=7.5 + side * 1.3, =y]}
      monsters:
        - {kind: spider, at: [7.5, =y], facing: =90 - side * 90, set: {reach: 1.6, chase_speed: 0}}
    then: [wait: 2, run_to: [=away, =y]]
  - question: You brush past a spider that never wakes. Which missing rule gets you hurt?
    why: This spider never attacks. It can hurt you only if a touch hurts.
    scene:
      hero: {at: [=7.5 - side * 3, =y]}
      monsters:
        - {kind: spider, at: [7.5, =y + 0.2], facing: 90, set: {aggro: 0, hearing: 0, short_rest: 600, long_rest: 600}}
    then: [run_to: [=away, =y]]
goal: hero_hurt
stop: hero_hurt
linger: 0.3
choices:
  - {label: Wind-up, with: {warns: 0}}
  - {label: Locked aim, with: {locks: 0}}
  - {label: Peace, with: {peaceful_start: 0}}
  - {label: Safe touching, with: {harmless: 0}}
