format: 1
look: meadow
time: day
map: |
  ###############
  #.............#
  #.........T...#
  #...#.......b.#
  #...#.........#
  #...#.........#
  #.............#
  #.........b...#
  ###############
hero: {at: [2.5, 4.5]}
monsters:
- {kind: my-monster-1, at: [12.5, 3.5], facing: 180, set: {aggro: 3, give_up: 4.5, stroll: 3}}
animals:
- {kind: butterfly, at: [6.5, 2]}
rules:
  hunger_rate: 0
  thirst_rate: 0
  sleep_rate: 0
  earshot: 8
page:
  title: Edited shy brain
  age: 8
  text: Tap the meadow to put down a cake, and tap the cake to set the basket. Then hide! Its **suspicion** only falls while
    it cannot see you.
  more: "It knows that you put the bait there. Its suspicion starts at 100 and falls by {trust_rate} each second, or by only
    {rope_trust_rate} with a rope on the bait.\nNo trap holds it for more than {break_out_time} s. It cuts a rope, digs under
    a basket, and bends the bars of a cage. It even breaks a wall that you build round it."
  teacher:
    aim: A feeling such as trust can be a number that changes at a steady rate.
    question: How long until it trusts the bait? And how long with a rope?
    mistake: “If it sees me only for a moment, I lose only a moment.”
    answer: Divide 100 by {trust_rate}, or by {rope_trust_rate} with a rope. Once it notices the hero, its suspicion is back
      at 100.
  show: [cone, label]
  tools: [bait, wall]
  instruments: [suspicion]
challenge:
  text: Win its trust, catch it, and watch it get free.
  in_order: true
  goals:
  - {label: Suspicion 0, when: suspicion <= 0}
  - {label: Caught, when: trapped}
  - {label: Free again, when: [from break_out, in flee]}
solution:
- {bait: [8.5, 4.5]}
- {wait: 0.6}
- {basket: [8.5, 4.5]}
- {until: break_outs >= 1}
- {wait: 1.5}
kinds:
  my-monster-1: {based_on: shy, label: Shy monster, brain: my-brain-1}
brains:
  my-brain-1:
    states:
      rest:
        action: lie_low
        label: rest
        job: It stays somewhere dark and hidden.
        colour: '#a9b4c9'
        place: [0, 0]
      roam:
        action: roam
        label: bummeln
        job: It wanders about, and keeps to the dark.
        colour: '#7fd0b0'
        place: [1, 0]
      go_to_bed:
        action: go_to_bed
        label: go to bed
        job: It finds a hidden place to sleep, or digs one.
        colour: '#d9ccf5'
        place: [0, 0.17]
      sleep:
        action: sleep
        label: sleep
        job: It sleeps in hiding, mostly by day.
        colour: '#c9a7ff'
        place: [1, 0.17]
      eat:
        action: eat
        label: eat
        job: It fetches food and munches it at home. A swimmer gulps it on the spot.
        colour: '#ffa9c4'
        place: [0, 0.33]
      drink:
        action: drink
        label: drink
        job: It drinks slowly, and by night if it can wait.
        colour: '#7fd8f0'
        place: [1, 0.33]
      shelter:
        action: shelter
        label: shelter
        job: It waits for better weather, somewhere covered and hidden.
        colour: '#9fc4c0'
        place: [0, 0.5]
      hide:
        action: hide
        hunting: true
        label: hide
        job: It drops everything and takes the nearest cover.
        colour: '#ffb347'
        place: [0, 0.67]
      flee:
        action: bolt
        hunting: true
        label: flee
        job: It runs from you, through as much dark and cover as it can.
        colour: '#ff8a5c'
        place: [0.5, 0.78]
      fight:
        action: fight
        hunting: true
        label: fight
        job: It huffs and shoves, until you back off {back_off} cells.
        colour: '#ff5a6a'
        place: [1, 0.67]
      break_out:
        action: break_out
        label: break out
        job: It screeches, and after {break_out_time} s it gets free.
        colour: '#f090e0'
        place: [1, 0.89]
      inspect:
        action: inspect
        label: inspect
        job: It circles the bait and nibbles, until it trusts it.
        colour: '#ffe066'
        place: [1, 0.5]
      hunt:
        action: hunt
        label: hunt
        job: It is too hungry to be shy, and goes after food in the open.
        colour: '#e0b48a'
        place: [0, 0.89]
      return:
        action: go_back
        label: return
        job: It goes back for the food that it left.
        colour: '#8fb8ff'
        place: [0.5, 1]
    groups:
      any:
      - rest
      - roam
      - go_to_bed
      - sleep
      - eat
      - drink
      - shelter
      - hide
      - flee
      - fight
      - break_out
      - inspect
      - hunt
      - return
      busy: [eat, drink, inspect]
      on_its_way: [rest, go_to_bed, eat, shelter, hide, hunt]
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
    - {rung: caught, from: any, to: break_out, why: caught, when: trapped}
    - {rung: caught, from: [break_out], to: flee, why: free, when: not trapped, every_tick: true}
    - {rung: cornered, from: any, to: fight, why: hurt, when: was_hurt}
    - rung: cornered
      from: [flee]
      to: fight
      why: cornered
      when: [cornered, distance <= close_range, notices_hero, state_time >= alert_time]
    - {rung: cornered, from: [flee], to: fight, why: followed, when: followed_time >= follow_time}
    - rung: cornered
      from: [fight]
      to: flee
      why: backed_off
      when: [distance >= back_off, done, state_time >= alert_time]
    - {rung: cornered, from: [fight], to: flee, why: unseen, when: [not watched, done]}
    - {rung: cornered, from: [fight], to: fight, why: pressed, when: watched}
    - {rung: discovered, from: [flee], to: flee, why: running, when: state_time < alert_time}
    - rung: discovered
      from: [flee]
      to: hide
      why: cover
      when: [watched, done, knows_cover, not starving]
    - rung: discovered
      from: [eat, drink, flee, inspect]
      to: flee
      why: spotted
      when: [watched, not starving]
    - {rung: discovered, from: any, to: flee, why: found, when: [found_out, not starving]}
    - rung: discovered
      from: any
      to: hide
      why: seen
      when: [watched, knows_cover, not starving]
    - rung: discovered
      from: any
      to: flee
      why: no_cover
      when: [watched, not knows_cover, not starving]
    - {rung: starving, from: [hunt], to: hunt, why: unfed, when: starving}
    - {rung: starving, from: any, to: eat, why: starving, when: [starving, has_food]}
    - {rung: starving, from: any, to: eat, why: starving, when: [starving, knows_food]}
    - {rung: starving, from: any, to: hunt, why: starving, when: [starving, not knows_food]}
    - {rung: weather, from: any, to: shelter, why: weather, when: [bad_weather, knows_shelter]}
    - {rung: thirst, from: any, to: drink, why: thirsty, when: [thirsty, night, knows_water]}
    - {rung: thirst, from: any, to: drink, why: parched, when: [thirst >= cannot_wait, knows_water]}
    - {rung: thirst, from: [drink], to: drink, why: thirsty, when: [thirsty, knows_water]}
    - {rung: hunger, from: any, to: eat, why: has_food, when: has_food}
    - {rung: hunger, from: any, to: eat, why: hungry, when: [hungry, knows_food]}
    - {rung: sleep, from: [sleep], to: sleep, why: sleepy, when: [sleepy, in_hiding]}
    - {rung: sleep, from: [go_to_bed], to: sleep, why: tucked_in, when: [done, in_hiding]}
    - {rung: sleep, from: any, to: go_to_bed, why: sleepy, when: [sleepy, not night, knows_bed]}
    - rung: sleep
      from: any
      to: go_to_bed
      why: worn_out
      when: [sleep >= cannot_wait, knows_bed]
    - {rung: sleep, from: [go_to_bed], to: go_to_bed, why: sleepy, when: [sleepy, knows_bed]}
    - rung: return
      from: any
      to: return
      why: remembered
      when: [left_something, escape_time >= return_time]
    - {rung: bait, from: any, to: inspect, why: bait, when: knows_bait}
    - {rung: rest, from: [rest], to: roam, why: restless, when: done}
    - {rung: rest, from: [roam], to: roam, why: roaming, when: not done}
    - {rung: rest, from: any, to: rest, why: content, when: at_leisure}
