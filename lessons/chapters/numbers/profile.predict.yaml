format: 1
question: You walk up to this spider, and wait there. What happens?
facts:
  - "Sight range: **{aggro}**"
  - "Hearing: **{hearing}**"
  - "Chase speed: **{chase_speed}**"
  - "Damage: **{damage}**"
hint: Go step by step. Can it see or hear you? Can it get to you? Does its bite do damage?
vary:
  eyes: [0, 0, 4]
  ears: [0, 3]
  legs: [0, 2, 3]
  teeth: [0, 0, 10, 20]
  side: [-1, 1]
scene:
  map: |
    #############
    #...........#
    #...........#
    #...........#
    #...........#
    #...........#
    #...........#
    #############
  hero: {at: [=6.5 + side * 3.5, 4]}
  monsters:
    - kind: spider
      at: [=6.5 - side * 2, 4]
      facing: =90 - side * 90
      set: {aggro: =eyes, hearing: =ears, chase_speed: =legs, damage: =teeth, short_rest: 600, long_rest: 600}
  page: {show: [label, health]}
then: [run_to: [6.5, 4], wait: 2.6]
stop: bites_now
linger: 0.25
reveal: [cone, hearing]
choices:
  - label: It never notices you
    when: in calm
    why: Sight range and hearing are both 0, so nothing tells it that you are there.
  - label: It can't get you
    when: [in hunting, distance > 1.5]
    why: One sense is enough to notice you. But with a chase speed of 0, it cannot move.
  - label: Harmless bite
    when: [bites_now, damage == 0]
    why: It notices you, runs up and bites. But with a damage of 0, you lose nothing.
  - label: The bite hurts
    when: [bites_now, damage > 0]
    why: One sense is enough to notice you, and it has both speed and damage.
