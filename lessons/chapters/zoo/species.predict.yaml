format: 1
question: The red shape shows the coming attack. Where can you run to be safe?
hint: Running away is not always enough. Which letter is outside the red shape?
why: >-
  Each species has its own shape of attack. You are safe only outside it, however near or far that
  is.
vary:
  way: [0, 20, 160, 180, 200, 340]
  side: [-1, 1]
  x: =7.5 - 2.5 * cos(way)
  y: =5.5 - 2.5 * sin(way)
  # Each place is so many cells from the monster, and so many degrees off its aim.
  a: 1.3
  b: 4.4
  c: 5.9
  d: 2.9
  off_a: 0
  off_b: 0
  off_c: 0
  off_d: 40
cases:
  - vary: {species: [stunder, triangle, fire-face], range: 6.6}
  - vary: {species: snake, range: 6.6, off_b: 10, off_c: -10, off_d: 60}
  - vary: {species: octonaut, range: 4, a: 3, off_a: 55, b: 3, off_b: -55, c: 1.4, d: 2, off_d: 130}
scene:
  look: sand
  map: |
    ###############
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    ###############
  rules: {peace: 0, aim_lock: 2.4, hero_speed: 4}
  hero: {at: [=x + 2.8 * cos(way), =y + 2.8 * sin(way)]}
  monsters:
    - kind: =species
      at: [=x, =y]
      facing: =way
      set: {reach: =range, wind_up: 2.5, chase_speed: 0, give_up: 20, cooldown: 9}
  page: {show: [health]}
before: [until: in attack, wait: 0.5]
places:
  - [=x + a * cos(way + side * off_a), =y + a * sin(way + side * off_a)]
  - [=x + b * cos(way + side * off_b), =y + b * sin(way + side * off_b)]
  - [=x + c * cos(way + side * off_c), =y + c * sin(way + side * off_c)]
  - [=x + d * cos(way + side * off_d), =y + d * sin(way + side * off_d)]
then: [wait: 3.1]
stop: hero_hurt
goal: not hero_hurt
linger: 0.1
