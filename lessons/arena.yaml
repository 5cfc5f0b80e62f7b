# The arena: what a scene gets when its `match` names two `teams`. docs/arena.md has the rules.
# The numbers are tuned against each other, so run test_rivals after changing one.
format: 1
scene:
  seconds: 62
  seed: 2 # one with which the rivals' matches end as they do with most
  look: meadow
  time: day
  match: {seconds: 60, regrow: 4, dizzy: 6, raid: 0.3, carry_share: 0.7, loot_share: 0.8}
  # It is the same after half a turn, and so are the monsters and the gems.
  map: |
    T...............T
    ...b.............
    ....#.......#....
    .................
    .................
    .................
    .................
    .................
    ....#.......#....
    .............b...
    T...............T
  monsters:
    - {team: blue, at: [4.5, 5.5]}
    - {team: blue, at: [3.5, 4.5]}
    - {team: blue, at: [3.5, 6.5]}
    - {team: yellow, at: [12.5, 5.5], facing: 180}
    - {team: yellow, at: [13.5, 6.5], facing: 180}
    - {team: yellow, at: [13.5, 4.5], facing: 180}
  things:
    - {kind: gem, at: [7.5, 0.5]}
    - {kind: gem, at: [8.5, 0.5]}
    - {kind: gem, at: [9.5, 0.5]}
    - {kind: gem, at: [9.5, 10.5]}
    - {kind: gem, at: [8.5, 10.5]}
    - {kind: gem, at: [7.5, 10.5]}
  puzzle:
    offers:
      senses:
        [done, carries_gem, sees_gem, near_gem, sees_carrier, foe_in_reach, sees_foe, near_foe, at_home,
         shirt, their_gems, ahead, time_left, state_time, die]
      actions: [fetch_gem, bring_home, raid, chase, attack, guard, stroll, dance, take_cover]
      also: [say]

# Every member of every team, but for its name, brain and colours.
kind:
  based_on: buddy
  label: Pip
  attacks: [leap]
  profile:
    health: 4 # each of its own bumps costs 1, and the last is never spent
    aggro: 3
    give_up: 3
    hearing: 0
    chase_speed: 3.2
    wander_speed: 2.4
    reach: 1.45
    wind_up: 0.12
    recover: 0.5
    cooldown: 0
    think: 0.15
    stroll: 7

# From the first to the last. Each has its brain in brains/rivals/.
rivals:
  wanderer: {label: Dawdle, skin: "#b9dd6b"}
  collector: {label: Penny, skin: "#6cb8ff"}
  gatherer: {label: Bumble, skin: "#ff8fc0"}
  raider: {label: Magpie, skin: "#b48cff"}
  keeper: {label: Bolt, skin: "#5fd6c8"}
