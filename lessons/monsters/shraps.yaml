# spider.yaml says what the numbers mean.
format: 1
label: Shraps
reason: The shraps gave you the shivers.
sprite: shraps
brain: hunter
attacks: [pinch, ice-ball]
hide: [head-fire]
profile:
  health: 60
  damage: 16
  aggro: 4.5
  give_up: 8
  chase_speed: 1.5
  wander_speed: 0.5
  reach: 4
  wind_up: 0.8
  cooldown: 2
  view_angle: 140
  hearing: 1
  call_range: 3
  size: 1.1
  poise: 28
  xp: 20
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
