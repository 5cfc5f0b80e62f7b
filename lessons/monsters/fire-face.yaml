# spider.yaml says what the numbers mean.
format: 1
label: Fire-face
reason: The fire-face made it too hot for you.
sprite: fire-face
brain: hunter
attacks: [fireball]
profile:
  health: 36
  damage: 14
  aggro: 4.5
  give_up: 8
  chase_speed: 1.6
  wander_speed: 0.5
  reach: 4
  wind_up: 0.9
  cooldown: 2
  view_angle: 140
  hearing: 1
  call_range: 3
  size: 1
  poise: 8
  xp: 14
  coins: 7
  think: 0.2
  memory: 3
  grudge: 6
  alert_time: 0.5
  search_time: 2.5
  recover: 0.3
  short_rest: 1
  long_rest: 3
  stroll: 2
