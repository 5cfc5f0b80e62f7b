# spider.yaml says what the numbers mean.
format: 1
label: Stunder
reason: The stunder bowled you over. Step out of its lane!
sprite: stunder
brain: hunter
attacks: [head-butt]
profile:
  health: 128
  damage: 28
  aggro: 3.5
  give_up: 7
  chase_speed: 1.4
  wander_speed: 0.4
  reach: 2.2
  wind_up: 0.9
  cooldown: 2.2
  view_angle: 120
  hearing: 1
  call_range: 3
  size: 1.9
  poise: 60
  xp: 36
  coins: 16
  think: 0.2
  memory: 3
  grudge: 6
  alert_time: 0.5
  search_time: 2.5
  recover: 0.6
  short_rest: 1
  long_rest: 3
  stroll: 2
