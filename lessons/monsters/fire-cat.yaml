# spider.yaml says what the numbers mean.
format: 1
label: Fire-cat
reason: The fire-cat pounced. Watch where it will land!
sprite: fire-cat
brain: hunter
attacks: [leap]
profile:
  health: 52
  damage: 22
  aggro: 4
  give_up: 7
  chase_speed: 2.2
  wander_speed: 0.5
  reach: 2.8
  wind_up: 0.7
  cooldown: 2
  view_angle: 140
  hearing: 2
  call_range: 2
  size: 1.1
  poise: 20
  xp: 18
  coins: 8
  think: 0.2
  memory: 3
  grudge: 6
  alert_time: 0.5
  search_time: 2.5
  recover: 0.6
  short_rest: 1
  long_rest: 3
  stroll: 2
