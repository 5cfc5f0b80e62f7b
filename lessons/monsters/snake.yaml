# spider.yaml says what the numbers mean.
format: 1
label: Snake
reason: The snake was quicker. Step aside when it curls up!
sprite: snake
brain: hunter
attacks: [snap]
profile:
  health: 40
  damage: 18
  aggro: 3.5
  give_up: 6
  chase_speed: 2.3
  wander_speed: 0.7
  reach: 1.5
  wind_up: 0.6
  cooldown: 1.4
  view_angle: 120
  hearing: 1.5
  call_range: 2
  size: 1
  poise: 12
  xp: 11
  coins: 5
  think: 0.2
  memory: 3
  grudge: 6
  alert_time: 0.5
  search_time: 2.5
  recover: 0.3
  short_rest: 1
  long_rest: 3
  stroll: 2
