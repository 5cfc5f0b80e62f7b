format: 1
look: crystal-mine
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
rules: {lead: 2.5, aim_lock: 1.3, hero_speed: 1.6}
hero: {at: [4.5, 6.8]}
monsters:
  - kind: fire-face
    at: [7.5, 1.8]
    facing: 90
    set: {chase_speed: 0, aggro: 4.9, reach: 9, give_up: 15, wind_up: 2.8, cooldown: 1.5, damage: 5, short_rest: 600, long_rest: 600}

page:
  title: It aims ahead
  age: 8
  text: >-
    The fire-face aims where you are about to be. But just before the shot, its aim **locks**.
    Run sideways until the cross snaps shut. Then turn round!
  more: >-
    The fire-face cannot see the future. It takes your speed, and multiplies it by the time until the
    fireball gets to you. That is how far ahead it aims, but never more than {lead} s.

    It can only guess that you will keep going. Its aim locks {aim_lock} s before the shot. If you stop or
    turn after that, its guess is wrong.
  teacher:
    aim: A shooter predicts with distance = speed × time, and the lock leaves time to prove it wrong.
    question: Why does the cross sit on you when you stand, and ahead of you when you run?
    mistake: “If I just keep running, it cannot hit me.”
    answer: >-
      Standing still, your speed is 0, so it aims 0 cells ahead. Run sideways while it aims, and turn
      round when the cross snaps shut.
  show: [label, health]
  drag: run
  instruments: [attack_clock, controls, close_up]
  controls:
    - {knob: aim_lock, switch: true}

challenge:
  text: Step closer. Stand still first. Then trick it twice!
  in_order: true
  goals:
    - {label: "Stand: it aims at you", when: [in attack, not aim_locked, hero_still], hold: 1}
    - {label: "Run, turn: it misses", when: tricked_now}
    - {label: Once more, when: [tricked_now, led_dodges >= 2]}
  hints:
    - Watch the cross. Where is it when you stand, and where when you run?
    - Run to one side as soon as it aims. Run back the moment the cross snaps shut.
  wrong_ways:
    - when: [in calm, hero_still]
      hold: 5
      say: It cannot see you yet. Step closer!
      steps: [tap: start]
    - when: [bites_now, aim_lock == 0]
      say: With no lock it follows you to the very last moment. Switch the lock on again!
      steps: [set: {aim_lock: 0}, run_to: [7.5, 6]]
    - when: [bites_now, not hero_still]
      say: You ran right into its guess. Turn round when the cross snaps shut!
      steps: [run_to: [5.5, 5.6], until: in attack, run_to: [13.5, 5.6]]
    - when: bites_now
      say: If you stand still, it aims right at you. Run sideways while it aims!
      steps: [run_to: [7.5, 6]]
    - when: [led_dodges >= 1, not hero_still]
      at_goal: 1
      say: First stand still while it aims. Where is the cross then?
      steps:
        - run_to: [7.5, 6]
        - repeat: {until: led_dodges >= 99, steps: [run_to: [10, 6], run_to: [5, 6]]}

solution:
  - run_to: [7.5, 7.4]
  - run_to: [7.5, 6]
  - until: aim_locked
  - run_to: [5.5, 6]
  - until: in chase
  - until: in attack
  - head_for: [11, 6]
  - until: aim_locked
  - run_to: [7.5, 6]
  - until: in chase
  - until: in attack
  - head_for: [2.5, 6]
  - until: aim_locked
  - run_to: [6.5, 6]
  - until: led_dodges >= 2
