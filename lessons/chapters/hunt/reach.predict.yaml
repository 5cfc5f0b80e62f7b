format: 1
question: The spider notices you on your island. Where does it end up?
hint: It cannot swim. Which spot on its own shore is the nearest to you?
why: >-
  No way leads to you, so it runs to the nearest spot that it can reach, even right round the lake.
vary:
  left: [1.5, 13.5]
  top: [1.5, 9.5]
scene:
  map: |
    ###############
    #.............#
    #...~~~~~~~...#
    #...~.....~...#
    #...~.....~...#
    #...~.....~...#
    #...~.....~...#
    #...~.....~...#
    #...~~~~~~~...#
    #.............#
    ###############
  hero: {at: [=x, =y]}
  monsters:
    - kind: spider
      at: [=left, =top]
      set: {aggro: 20, give_up: 20, view_angle: 360, chase_speed: 4}
  page: {show: [label]}
then: [until: in chase, wait: 5]
# The hero is clearly nearer to one shore than to the others.
cases:
  - vary: {x: [5.5, 9.5], y: {from: 4.5, to: 6.5}}
  - vary: {x: {from: 6.5, to: 8.5}, y: [3.5, 7.5]}
places: [[3.5, =y], [11.5, =y], [=x, 1.5], [=x, 9.5]]
spot: stops
reveal: [path]
