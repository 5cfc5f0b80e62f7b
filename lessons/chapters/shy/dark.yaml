format: 1
look: meadow
time: night
map: |
  ################
  #........~.....#
  #b.....L.=...*.#
  #........~.....#
  #........~.....#
  #........~.....#
  #........~.L...#
  #........=.....#
  #........~.....#
  ################
monsters:
  - {kind: shy, at: [1.5, 2.5], diet: plants, needs: {hunger: 70}, set: {short_rest: 600, long_rest: 600, wander_speed: 2}}
rules:
  {plans_ahead: 0, hunger_rate: 30, starving_at: 1000, thirst_rate: 0, sleep_rate: 0, meal_time: 2,
   regrow_time: 2, lamp_range: 2.5}
numbers: {near_row: 2, far_row: 7}
page:
  title: The darkest way
  age: 10
  text: >-
    It wants the berries, but it shuns the light. Each number is the **cost** of a step. Always
    taking the darkest step leads nowhere. Let it plan ahead, and then move the lamps!
  more: >-
    A step costs 1, and up to {light_cost} more in light, even in moonlight. A slanted step is
    longer, so it costs 1.4 times as much. The numbers on the stage are rounded.

    Always taking what looks best right now is called a greedy algorithm. It is quick, but it can go
    round in circles.

    When it plans ahead, it uses the same search as the spider, A*. Only the costs differ.
  teacher:
    aim: The best next step is not always part of the best way. A path search can count any cost.
    question: Why does it go round in circles, although each step is the darkest one?
    mistake: “If every step is the best one, the whole way must be the best.”
    answer: >-
      Every way leads through some light, and it never takes a brighter step. Switch planning on.
      Then light up the near bridge, and leave the far one dark.
  show: [label]
  tools: [lamps]
  instruments: [darkness, controls, thought_bubble]
  controls:
    - {knob: plans_ahead, switch: true}
challenge:
  text: Send it over the far bridge, at the bottom.
  goals:
    - {label: It plans ahead, when: plans_ahead, hold: 0.5}
    - {label: Far bridge, when: [plans_ahead, on_bridge_row == far_row]}
  hints:
    - When it plans, it takes the way with the smallest sum. Which bridge is cheaper now?
    - Switch planning on. Then drag the lower lamp up, beside the top bridge.
  wrong_ways:
    - when: not plans_ahead
      hold: 12
      say: It still looks only one step ahead. Flip the switch, so that it plans!
      steps: [tap: start, wait: 60]
    - when: on_bridge_row == near_row
      say: The top way was cheaper. Make it brighter with a lamp, so that it costs more!
      steps: [set: {plans_ahead: 1}, wait: 60]
solution:
  - wait: 6
  - set: {plans_ahead: 1}
  - wait: 1
  - lamp: {number: 1, to: [11.5, 4.5]}
  - lamp: {number: 1, to: [10.5, 2.5]}
  - until: on_bridge_row == far_row
  - wait: 1
