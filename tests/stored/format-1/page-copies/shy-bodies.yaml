format: 1
look: meadow
time: day
weather: rain
food: bugs
map: |
  ###############
  #........b*...#
  #.T...........#
  #....b....w~~~#
  #.........w~~~#
  #.ss......w~~~#
  #.sss..T...w~~#
  #..ssb........#
  ###############
monsters:
- {kind: shy, at: [7.5, 3.5], diet: plants, needs: {hunger: 72}, set: {wander_speed: 1.8}}
animals:
- {kind: duck, at: [12.5, 4.5]}
rules:
  hunger_rate: 3
  starving_at: 1000
  thirst_rate: 0
  sleep_rate: 0.3
  regrow_time: 10
page:
  title: shy/bodies
  age: 10
  text: It is wet and hungry. Tap the blue boxes to change that! You can also drag the rungs of its ladder. The higher one
    wins.
  more: "The climber gets at fruit and hides in trees, but leaves let the rain through. The digger digs itself a dry hole.
    The swimmer dives to the lake bed, where no rain reaches it.\nBerries and fruit are plants. Bugs live in the soil, and
    fish in the water.\nAll three have the same rules. What differs is which cells give them cover and food."
  teacher:
    aim: Behaviour comes from rules, body and surroundings together.
    question: There is food that it likes, and it is hungry. Why does it stay in its shelter?
    mistake: “It is broken, because it does not eat.”
    answer: Weather is above hunger on the ladder. Choose the digger or the swimmer, match diet and food, and move hunger
      above weather.
  show: [label, path]
  instruments: [wild_choices]
challenge:
  text: Help it through the bad weather.
  goals:
  - {label: Out of the rain, when: [bad_weather, sheltered], hold: 2}
  - {label: A meal in bad weather, when: [bad_weather, munching, in eat], hold: 0.4}
solution:
- {wait: 3}
- {body: digger}
- {until: sheltered}
- {wait: 2}
- {diet: meat}
- {wait: 1}
- {raise: hunger}
- {wait: 0.6}
- {raise: hunger}
- {until: meals >= 1}
