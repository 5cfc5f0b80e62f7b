# A small companion, whose brain children program. spider.yaml says what the numbers mean.
format: 1
label: Pip
reason: Pip was too quick for you.
sprite: buddy
brain: buddy
team: hero
attacks: [bite]
profile:
  health: 60
  damage: 10
  aggro: 5
  give_up: 8
  chase_speed: 3.2
  wander_speed: 1.6
  reach: 0.9
  wind_up: 0.35
  cooldown: 0.8
  view_angle: 360
  hearing: 2
  call_range: 30
  size: 0.9
  poise: 10
  xp: 8
  coins: 4
  think: 0.1
  memory: 3
  grudge: 6
  alert_time: 0.5
  search_time: 2.5
  recover: 0.2
  short_rest: 1
  long_rest: 3
  stroll: 2
