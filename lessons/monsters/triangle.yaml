# spider.yaml says what the numbers mean.
format: 1
label: Triangle
reason: The triangle had one point too many for you.
sprite: triangle
brain: hunter
attacks: [triangle-shot]
profile:
  health: 40
  damage: 12
  aggro: 5
  give_up: 8
  chase_speed: 1.8
  wander_speed: 0.6
  reach: 4.5
  wind_up: 0.8
  cooldown: 1.5
  view_angle: 180
  hearing: 1
  call_range: 4
  size: 1
  poise: 10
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
