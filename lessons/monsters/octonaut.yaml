# spider.yaml says what the numbers mean.
format: 1
label: Octonaut
reason: The octonaut had too many arms for you.
sprite: octonaut
brain: hunter
attacks: [slap, whirl]
profile:
  health: 64
  damage: 18
  aggro: 3.5
  give_up: 6
  chase_speed: 1.9
  wander_speed: 0.6
  reach: 1.4
  wind_up: 0.75
  cooldown: 1.5
  view_angle: 160
  hearing: 1
  call_range: 3
  size: 1.1
  poise: 30
  xp: 18
  coins: 8
  think: 0.2
  memory: 3
  grudge: 6
  alert_time: 0.5
  search_time: 2.5
  recover: 0.3
  short_rest: 1
  long_rest: 3
  stroll: 2
