format: 1
map: |
  ###############
  #......~......#
  #......~......#
  #......~.#....#
  #......~.#....#
  #......~.#....#
  #......~......#
  #......~......#
  ###############
hero: {at: [12.5, 2]}
monsters:
- kind: spider
  at: [6.68, 4.5]
  facing: 180
  set: {health: 96, short_rest: 600, long_rest: 600}
page:
  title: moods/hit
  age: 8
  text: 'A hit is a **shortcut** in its head. The spider skips the “!” and chases you at once. It also looks for you longer:
    {grudge} seconds instead of {memory}.'
  more: "Besides its state, the spider remembers one yes or no: have you hit it in this hunt? Programmers call that a **flag**.\nTwo
    rules lead from chase to search when you are out of sight. One waits {memory} s and needs the flag to be off. The other
    waits {grudge} s and needs it to be on. Tap that arrow to see both."
  teacher:
    aim: Two different paths can lead to the same state, and a remembered fact can change a rule.
    question: Which two ways lead from idle to chase? Which one is quicker?
    mistake: “It always has to notice me first.”
    answer: One way goes through alert, and the dashed one goes straight there. Step up to the water behind the spider, hit
      it at once (key S and the right mouse button work too), and hide behind the wall.
  show: [cone, label, last_seen, memory, glimpse, health]
  tools: [sword]
challenge:
  text: Creep up behind it and press “Hit”. Then hide.
  in_order: true
  goals:
  - {label: Chase with no “!”, when: [in chase, from calm]}
  - label: Still chasing after {memory} s
    when: [in chase, unseen_time > memory, provoked]
    hold: 0.5
  lost: {when: in alert, text: 'It noticed you first. Come from behind, and hit at once!'}
solution:
- {wait: 0.4}
- {run_to: [8.6, 2.4]}
- {run_to: [8.35, 4.3]}
- {swing: true}
- {wait: 0.6}
- {run_to: [8.5, 2.4]}
- {hurry_to: [10.5, 5.2]}
- {until: in search}
