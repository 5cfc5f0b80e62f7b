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
rules: {hunger_rate: 3, starving_at: 1000, thirst_rate: 0, sleep_rate: 0.3, regrow_time: 10}
page:
  title: Three bodies
  age: 10
  text: >-
    It is wet and hungry. Tap the blue boxes to change its body and its food. Then drag a rung of
    its **priority ladder**. The higher one wins!
  more: >-
    The climber gets at fruit and hides in trees, but leaves let the rain through. The digger digs
    itself a dry hole. The swimmer dives to the lake bed, where no rain reaches it.

    Berries and fruit are plants. Bugs live in the soil, and fish in the water.

    All three have the same rules. What differs is which cells give them cover and food.
  teacher:
    aim: Behaviour comes from rules, body and surroundings together.
    question: There is food that it likes, and it is hungry. Why does it stay in its shelter?
    mistake: “It is broken, because it does not eat.”
    answer: >-
      Weather is above hunger on the ladder. Choose the digger or the swimmer, match diet and food,
      and move hunger above weather.
  show: [label, path]
  instruments: [wild_choices]
  rungs: [weather, hunger, sleep, rest]
challenge:
  text: Help it through the bad weather.
  goals:
    - {label: Out of the rain, when: [bad_weather, sheltered], hold: 2}
    - {label: A meal in bad weather, when: [bad_weather, munching, in eat], hold: 0.4}
  hints:
    - Which body can get under the ground? And does it eat what there is?
    - Choose the digger, and let it eat animals. Then drag “hunger” above “weather”.
  wrong_ways:
    - when: not bad_weather
      hold: 3
      say: Sunshine is too easy! Bring the rain back, and change the monster instead.
      steps: [tap: choice 2, tap: choice 2, tap: choice 2, tap: choice 3, tap: choice 3, wait: 30]
    - when: [bad_weather, not sheltered]
      hold: 14
      at_goal: 1
      say: It is still getting wet. Leaves let the rain through, so try another body!
      steps: [tap: start, wait: 30]
    - when: [hungry, not knows_food, not has_food]
      hold: 4
      at_goal: 2
      say: There is nothing here that it eats. Make “Eats” and “Food” match!
      steps: [tap: choice 0, wait: 30]
    - when: [hungry, knows_food, in shelter]
      hold: 5
      at_goal: 2
      say: It is hungry, but “weather” is higher on its ladder. Drag “hunger” up!
      steps: [tap: choice 0, tap: choice 1, wait: 60]
solution:
  - wait: 3
  - body: digger
  - until: sheltered
  - wait: 2
  - diet: meat
  - wait: 1
  - raise: hunger
  - wait: 0.6
  - raise: hunger
  - until: meals >= 1
plan:
  - tap: choice 0
  - tap: choice 1
  - until: sheltered
  - wait: 2
  - pointer: [drag: {widget: ladder, at: [0.5, 0.375], onto: ladder, to: [0.5, 0.125]}]
  - keys: [focus: ladder, press: {key: down, times: 2}, tap: rung up]
  - until: meals >= 1
