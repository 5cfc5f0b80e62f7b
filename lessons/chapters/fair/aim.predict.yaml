format: 1
hint: >-
  It aims where you will be if you carry on as you are. After the lock, it cannot change its aim.
vary:
  side: [-1, 1]
  x: {from: 7.5, to: 9.5}
scene:
  look: crystal-mine
  map: |
    #################
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #################
  rules: {lead: 1.5, peace: 0, hero_speed: 2.2, aim_lock: 0.5}
  hero: {at: [=x, 7]}
  monsters:
    - kind: fire-face
      at: [8.5, 1.8]
      facing: 90
      set: {chase_speed: 0, aggro: 9, reach: 12, give_up: 15, wind_up: 1.8, cooldown: 9}
  page: {show: [label, health]}
before: [until: in alert, wait: 0.4]
cases:
  - question: You run sideways, and just keep running. Does the fireball hit?
    why: It aimed ahead, to where you would be. You ran right there.
    only: hero_hurt
    vary: {x: =8.5 - side * 3}
    then: [run_to: [=8.5 + side * 6.5, 7]]
  - question: You stand still all the time. Does the fireball hit?
    why: If you stand still, it aims straight at you.
    only: hero_hurt
    then: [wait: 3.5]
  - question: You run sideways, and turn round once its aim has locked. Does the fireball hit?
    why: After the lock it cannot change its aim, so it shoots where you would have been.
    only: not hero_hurt
    then: [head_for: [=x + side * 5.5, 7], until: aim_locked, head_for: [=x, 7], wait: 2]
  - question: You run sideways, but turn round long before its aim locks. Does the fireball hit?
    why: You turned too early. It still had time to aim ahead of your new way.
    only: hero_hurt
    then: [run_to: [=x + side * 1.5, 7], run_to: [=x - side * 5.5, 7]]
  - question: You stand still until its aim has locked. Then you run. Does the fireball hit?
    why: Its aim locked on the spot where you stood, and then you left.
    only: not hero_hurt
    then: [until: aim_locked, run_to: [=x + side * 4, 7]]
  - question: You run sideways, and stop once its aim has locked. Does the fireball hit?
    why: It aimed ahead, as if you would keep running. But you never got there.
    only: not hero_hurt
    then: [run_to: [=x + side * 3.4, 7], wait: 2]
stop: hero_hurt
linger: 0.3
choices:
  - {label: It hits, when: hero_hurt}
  - {label: It misses, when: not hero_hurt}
