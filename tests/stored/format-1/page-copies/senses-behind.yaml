format: 1
map: |
  ###############
  #.............#
  #.............#
  #..........#..#
  #..........#..#
  #..........#..#
  #..........#..#
  #..........#..#
  ###############
hero: {at: [1.8, 2.5]}
monsters:
- kind: spider
  at: [7.5, 5.6]
  facing: 180
  set: {hearing: 2, short_rest: 600, long_rest: 600}
things:
- {kind: gem, at: [10.3, 5.5]}
- {kind: door, at: [13, 7.5]}
page:
  title: senses/behind
  age: 8
  text: Behind its back the spider sees only half as far. But this one **hears** you anywhere inside the thin ring. And do
    not dawdle! When its “?” is full, it turns round.
  more: "An ordinary spider hears less far than it sees, so you would never notice its ears. This one hears {hearing} cells,
    through walls too.\nThe “?” means **half seeing**. You are within {aggro} cells and no wall is between you, but it has
    not noticed you. After {glimpse_time} s of that, it slowly turns toward you."
  teacher:
    aim: A monster can have several senses, each with its own shape and its own rule.
    question: Why is it not enough to stay out of the cone?
    mistake: “Behind it, I am always safe.”
    answer: Hearing works all round. Go past at the top, keep close to the wall on the right, and leave again at once.
  drag: run
  show: [cone, hearing, label, glimpse, health]
  instruments: [senses]
challenge:
  text: Fetch the gem and slip out by the door, unnoticed.
  in_order: true
  goals:
  - {label: Gem, when: gems_left == 0}
  - {label: Door, when: at_door}
  lost: {when: alarms > 0, text: 'It noticed you. Keep out of the ring, and be quick!'}
solution:
- {wait: 0.4}
- {run_to: [10.4, 1.8]}
- {run_to: [10.5, 5.2]}
- {run_to: [10.5, 2.5]}
- {run_to: [13, 7.5]}
- {wait: 0.5}
