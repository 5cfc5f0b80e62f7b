# The brain of the shy monster. The first true rule wins, so the rules are a ladder of priorities.
format: 1
stay: true # a rule that leads to the state it is in keeps it there, and all rungs below have to wait
states:
  rest:
    action: lie_low
    label: rest
    job: It stays somewhere dark and hidden.
    colour: "#a9b4c9"
    place: [0, 0]
  roam:
    action: roam
    label: roam
    job: It wanders about, and keeps to the dark.
    colour: "#7fd0b0"
    place: [1, 0]
  go_to_bed:
    action: go_to_bed
    label: go to bed
    job: It finds a hidden place to sleep, or digs one.
    colour: "#d9ccf5"
    place: [0, 0.17]
  sleep:
    action: sleep
    label: sleep
    job: It sleeps in hiding, mostly by day.
    colour: "#c9a7ff"
    place: [0.5, 0.17]
  fetch:
    action: fetch
    label: fetch food
    job: It goes to safe food and picks some.
    colour: "#ffc9d9"
    place: [0, 0.33]
  carry:
    action: carry
    label: carry
    job: It carries its food home.
    colour: "#f5b9e0"
    place: [0.5, 0.33]
  eat:
    action: munch
    label: eat
    job: It munches its food. A swimmer needs only one gulp.
    colour: "#ffa9c4"
    place: [1, 0.33]
  drink:
    action: drink
    label: drink
    job: It drinks slowly, and by night if it can wait.
    colour: "#7fd8f0"
    place: [1, 0.17]
  climb:
    action: climb
    label: climb
    job: It climbs a tree for fruit, sleep or cover.
    colour: "#b9dd6b"
    place: [0.5, 0]
  shelter:
    action: shelter
    label: shelter
    job: It waits for better weather, somewhere covered and hidden.
    colour: "#9fc4c0"
    place: [0, 0.5]
  hide:
    action: hide
    hunting: true
    label: hide
    job: It drops everything and takes the nearest cover.
    colour: "#ffb347"
    place: [0, 0.67]
  flee:
    action: bolt
    hunting: true
    label: flee
    job: It runs from you, through as much dark and cover as it can.
    colour: "#ff8a5c"
    place: [0.5, 0.67]
  fight:
    action: huff
    hunting: true
    label: fight
    job: It huffs, until you back off {back_off} cells.
    colour: "#ff5a6a"
    place: [1, 0.67]
  shove:
    action: shove
    hunting: true
    label: shove
    job: It winds up, and then it shoves you away.
    colour: "#ff7d8a"
    place: [1, 0.83]
  peek:
    action: peek
    label: peek
    job: After a fright, it keeps still and checks that you have gone.
    colour: "#ffd699"
    place: [0.5, 0.5]
  break_out:
    action: break_out
    label: break out
    job: It screeches, and after {break_out_time} s it gets free.
    colour: "#f090e0"
    place: [1, 1]
  inspect:
    action: inspect
    label: inspect
    job: It circles the bait and nibbles, until it trusts it.
    colour: "#ffe066"
    place: [1, 0.5]
  hunt:
    action: forage
    label: hunt
    job: It is too hungry to be shy, and goes after food in the open.
    colour: "#e0b48a"
    place: [0, 0.83]
  gobble:
    action: munch
    label: gobble
    job: It is too hungry to carry its food home, and eats it on the spot.
    colour: "#f0c9a0"
    place: [0, 1]
  return:
    action: go_back
    label: return
    job: It goes back for the food that it left.
    colour: "#8fb8ff"
    place: [0.5, 0.83]
groups:
  any:
    [rest, roam, go_to_bed, sleep, fetch, carry, eat, drink, climb, shelter, hide, flee, fight, shove,
     peek, break_out, inspect, hunt, gobble, return]
  busy: [fetch, carry, eat, drink, inspect]
  on_its_way: [rest, go_to_bed, fetch, carry, shelter, hide, hunt]
ladder:
  caught: caught
  cornered: cornered
  discovered: discovered
  starving: starving
  weather: weather
  thirst: thirst
  hunger: hunger
  sleep: tiredness
  return: return
  bait: bait
  rest: rest
rules:
  # Climbing serves whichever rung wants it.
  - {from: on_its_way, to: climb, why: tree, when: [at_tree, not was_hurt]}
  - {from: climb, to: climb, why: climbing, when: [not done, not was_hurt]}

  - {rung: caught, from: any, to: break_out, why: caught, when: trapped}
  - {rung: caught, from: break_out, to: flee, why: free, when: not trapped, every_tick: true}

  - {rung: cornered, from: shove, to: fight, why: finished, when: done, every_tick: true}
  - {rung: cornered, from: shove, to: shove, why: shoving, when: not done}
  - {rung: cornered, from: any, to: fight, why: hurt, when: was_hurt}
  - {rung: cornered, from: flee, to: fight, why: cornered, when: [cornered, distance <= close_range, notices_hero, state_time >= alert_time]}
  - {rung: cornered, from: flee, to: fight, why: followed, when: followed_time >= follow_time}
  - {rung: cornered, from: fight, to: flee, why: backed_off, when: [distance >= back_off, done, state_time >= alert_time]}
  - {rung: cornered, from: fight, to: flee, why: unseen, when: [not watched, done]}
  - {rung: cornered, from: fight, to: shove, why: in_reach, when: [in_reach, ready, not peaceful, done], every_tick: true}
  - {rung: cornered, from: fight, to: fight, why: pressed, when: watched}

  - {rung: discovered, from: flee, to: flee, why: running, when: state_time < alert_time}
  - {rung: discovered, from: flee, to: hide, why: cover, when: [watched, done, knows_cover, not starving]}
  - {rung: discovered, from: [flee, busy], to: flee, why: spotted, when: [watched, not starving]}
  - {rung: discovered, from: any, to: flee, why: found, when: [found_out, not starving]}
  - {rung: discovered, from: any, to: hide, why: seen, when: [watched, knows_cover, not starving]}
  - {rung: discovered, from: any, to: flee, why: no_cover, when: [watched, not knows_cover, not starving]}
  - {rung: discovered, from: any, to: peek, why: unsure, when: [escape_time < alert_time, not starving]}

  - {rung: starving, from: [hunt, gobble], to: gobble, why: starving, when: [starving, has_food]}
  - {rung: starving, from: hunt, to: hunt, why: unfed, when: starving}
  - {rung: starving, from: eat, to: eat, why: eating, when: [starving, has_food]}
  - {rung: starving, from: carry, to: eat, why: at_home, when: [starving, has_food, done]}
  - {rung: starving, from: any, to: eat, why: gulp, when: [starving, has_food, swims]}
  - {rung: starving, from: any, to: carry, why: starving, when: [starving, has_food]}
  - {rung: starving, from: any, to: fetch, why: starving, when: [starving, knows_food]}
  - {rung: starving, from: any, to: hunt, why: starving, when: [starving, not knows_food]}

  - {rung: weather, from: any, to: shelter, why: weather, when: [bad_weather, knows_shelter]}

  - {rung: thirst, from: any, to: drink, why: thirsty, when: [thirsty, night, knows_water]}
  - {rung: thirst, from: any, to: drink, why: parched, when: [thirst >= cannot_wait, knows_water]}
  - {rung: thirst, from: drink, to: drink, why: thirsty, when: [thirsty, knows_water]}

  - {rung: hunger, from: eat, to: eat, why: eating, when: has_food}
  - {rung: hunger, from: carry, to: eat, why: at_home, when: [has_food, done]}
  - {rung: hunger, from: any, to: eat, why: gulp, when: [has_food, swims]}
  - {rung: hunger, from: any, to: carry, why: has_food, when: has_food}
  - {rung: hunger, from: any, to: fetch, why: hungry, when: [hungry, knows_food]}

  - {rung: sleep, from: sleep, to: sleep, why: sleepy, when: [sleepy, in_hiding]}
  - {rung: sleep, from: go_to_bed, to: sleep, why: tucked_in, when: [done, in_hiding]}
  - {rung: sleep, from: any, to: go_to_bed, why: sleepy, when: [sleepy, not night, knows_bed]}
  - {rung: sleep, from: any, to: go_to_bed, why: worn_out, when: [sleep >= cannot_wait, knows_bed]}
  - {rung: sleep, from: go_to_bed, to: go_to_bed, why: sleepy, when: [sleepy, knows_bed]}

  - {rung: return, from: any, to: return, why: remembered, when: [left_something, escape_time >= return_time]}

  - {rung: bait, from: any, to: inspect, why: bait, when: knows_bait}

  - {rung: rest, from: rest, to: roam, why: restless, when: done}
  - {rung: rest, from: roam, to: roam, why: roaming, when: not done}
  - {rung: rest, from: any, to: rest, why: content, when: at_leisure}
