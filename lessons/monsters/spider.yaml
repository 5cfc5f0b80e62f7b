# Distances are in cells, times in seconds, and speeds in cells a second.
format: 1
label: Spider
reason: The spider nipped you once too often.
sprite: spider
brain: hunter
attacks: [bite]
profile:
  health: 32
  damage: 15
  aggro: 3 # sight range ahead
  give_up: 6 # it stops hunting a hero who is farther away
  chase_speed: 2.6
  wander_speed: 0.6
  reach: 0.85 # centre to centre
  wind_up: 0.42 # the warning before a strike
  cooldown: 1.2 # from a strike to the next wind-up
  view_angle: 140 # inside this cone is "ahead"
  hearing: 1 # all round, walls or not
  call_range: 3
  size: 1
  poise: 10 # the damage that it takes without being pushed back
  xp: 8
  coins: 4
  think: 0.2 # from one decision to the next
  memory: 3 # how long it chases a hero whom it cannot see
  grudge: 6 # the same, once the hero has hit it
  alert_time: 0.5
  search_time: 2.5
  recover: 0.3 # after a strike
  short_rest: 1
  long_rest: 3
  stroll: 2 # how far from home it walks
