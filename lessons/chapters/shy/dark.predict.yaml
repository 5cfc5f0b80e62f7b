format: 1
question: It plans the cheapest way to the berries. Which bridge does it take?
hint: >-
  Add up the numbers along each way. A few bright cells cost more than a long way round in the dark.
why: >-
  It takes the way whose cells cost the least in all. Bright cells cost so much that a detour pays.
vary:
  y: {from: 2.5, to: 8.5, step: 3, blur: 1}
  first: [1.5, 4.5, 9.5]
  second: [1.5, 6.5, 9.5]
  far: [8.5, 9.5]
  glare: {from: 8, to: 8, blur: 2}
scene:
  look: meadow
  time: night
  map: |
    ###############
    #.....L~L.....#
    #......=......#
    #......~......#
    #......~.....L#
    #......=.....*#
    #......~......#
    #......~......#
    #......=......#
    #......~......#
    ###############
  rules: {thirst_rate: 0, sleep_rate: 0, lamp_range: 2.5, light_cost: =glare, think_spread: 0}
  monsters:
    - {kind: shy, at: [1.5, =y], diet: plants, needs: {hunger: 80}, set: {wander_speed: 3, think: 1}}
  page: {show: [], instruments: [darkness]}
before:
  - lamp: {number: 0, to: [6.5, =first]}
  - lamp: {number: 1, to: [=far, =second]}
then: [wait: 9]
places: [[7.5, 2.5], [7.5, 5.5], [7.5, 8.5]]
spot: passes
linger: 1
