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
rules: {lead: 1.5}
hero: {at: [7.5, 6.5]}
monsters:
- kind: fire-face
  at: [7.5, 1.8]
  facing: 90
  set:
    chase_speed: 0
    aggro: 4.2
    reach: 9
    give_up: 15
    wind_up: 1.2
    cooldown: 1
    short_rest: 600
    long_rest: 600
page:
  title: fair/aim
  age: 8
  text: The fire-face aims where you are about to be. But {aim_lock} seconds before the shot, its aim **locks**. Run sideways
    until the cross snaps shut. Then turn round!
  more: "The fire-face cannot see the future. It takes your speed, and multiplies it by the time until the fireball gets to
    you. That is how far ahead it aims, but never more than {lead} s.\nIt can only guess that you will keep going. If you
    stop or turn after the lock, its guess is wrong."
  teacher:
    aim: A shooter predicts with distance = speed × time, and the lock leaves time to prove it wrong.
    question: Why does the cross sit on you when you stand, and ahead of you when you run?
    mistake: “If I just keep running, it cannot hit me.”
    answer: Standing still, your speed is 0, so it aims 0 cells ahead. Run sideways while it aims, and turn round when the
      cross snaps shut. Only shots that were aimed ahead count.
  show: [label, health]
  drag: run
  slow_start: true
  instruments: [attack_clock, controls, close_up]
  controls:
  - {knob: aim_lock, switch: true}
challenge:
  text: Step closer. Dodge three shots that are aimed ahead of you.
  in_order: true
  goals:
  - {label: First shot, when: led_dodges >= 1}
  - {label: Second shot, when: led_dodges >= 2}
  - {label: Third shot, when: led_dodges >= 3}
solution:
- {run_to: [7.5, 5.5]}
- {until: [in attack, not aim_locked]}
- {head_for: [13.5, 5.5]}
- {until: aim_locked}
- {wait: 0.25}
- {run_to: [7.5, 5.5]}
- {until: [in attack, not aim_locked]}
- {head_for: [1.5, 5.5]}
- {until: aim_locked}
- {wait: 0.25}
- {run_to: [7.5, 5.5]}
- {until: [in attack, not aim_locked]}
- {head_for: [13.5, 5.5]}
- {until: aim_locked}
- {wait: 0.25}
- {run_to: [7.5, 5.5]}
- {until: led_dodges >= 3}
