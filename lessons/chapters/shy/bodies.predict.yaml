format: 1
question: It is hungry. Look at the blue boxes and the ladder. What does it do?
hint: Is the weather bad? Is there food that it likes? If both are true, the higher rung wins.
vary:
  sky: [clear, clear, rain, storm]
  eats: [plants, meat]
  larder: [berries, bugs]
scene:
  look: meadow
  time: day
  weather: =sky
  food: =larder
  map: |
    ##############
    #.......b*...#
    #............#
    #...b....w~~~#
    #........w~~~#
    #.ss.....w~~~#
    #.sss.....w~~#
    #..ssb.......#
    ##############
  rules: {hunger_rate: 0, thirst_rate: 0, sleep_rate: 0, think_spread: 0}
  monsters:
    - kind: shy
      at: [6.5, 3.5]
      body: digger
      diet: =eats
      needs: {hunger: 80}
      set: {wander_speed: 2, think: 1, short_rest: 600, long_rest: 600}
  page: {show: [label], instruments: [wild_choices]}
aid: true
cases:
  - {}
  - before: [raise: hunger, raise: hunger]
then: [wait: 1.2]
linger: 2
reveal: [path]
choices:
  - state: fetch
    why: There is food that it likes, and no higher rung has anything to do.
  - state: shelter
    why: The weather is bad. Hunger would win only from a higher rung, and with food that it likes.
  - state: rest
    why: >-
      The weather is fine, but there is no food that it likes. Berries are plants, and bugs are
      meat.
