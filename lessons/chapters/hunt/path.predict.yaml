format: 1
question: The spider searches for the shortest way to you. Which gap does it take?
hint: >-
  Think of the whole way: first to the gap, and then on to you. The nearest gap is not always the
  best.
why: The search finds the way that is shortest in all, from the spider right up to you.
vary:
  side: [-1, 1]
  start: {from: 2.5, to: 8.5, blur: 1}
  end: {from: 1.5, to: 9.5}
scene:
  toy: {kind: search, set: {by_hand: 1}}
  map: |
    ###############
    #......#......#
    #.............#
    #......#......#
    #......#......#
    #.............#
    #......#......#
    #......#......#
    #.............#
    #......#......#
    ###############
  hero: {at: [=7.5 + side * 2, =end]}
  monsters:
    - kind: spider
      at: [=7.5 - side * 4, =start]
      facing: =90 - side * 90
      set: {aggro: 0, hearing: 0, chase_speed: 4, short_rest: 600, long_rest: 600}
  page: {show: [], instruments: [search]}
then: [set: {by_hand: 0}, until: found, wait: 4]
places: [[7.5, 2.5], [7.5, 5.5], [7.5, 8.5]]
spot: passes
linger: 1
