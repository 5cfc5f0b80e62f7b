# spider.yaml says what the numbers mean.
format: 1
label: Spicy
reason: The spicy zapped you. When it rolls back, run!
sprite: spicy
brain: hunter
attacks: [laser]
profile:
  health: 44
  damage: 20
  aggro: 5
  give_up: 8
  chase_speed: 2.4
  wander_speed: 0.9
  reach: 4
  wind_up: 1
  cooldown: 2.2
  view_angle: 120
  hearing: 1
  call_range: 3
  size: 1
  poise: 14
  xp: 18
  coins: 9
  think: 0.2
  memory: 3
  grudge: 6
  alert_time: 0.5
  search_time: 2.5
  recover: 0.3
  short_rest: 1
  long_rest: 3
  stroll: 2
