# A scene picks its `body`, `diet` and `needs`. How needs grow and pass is in rules.yaml.
format: 1
label: Shy monster
reason: The shy monster only wanted some room.
sprite: shy-climber
brain: shy
attacks: [shove]
profile:
  health: 60
  damage: 2
  aggro: 4
  give_up: 6 # once it is scared, it watches this far all round
  chase_speed: 2.6 # when it runs
  wander_speed: 1.3
  reach: 1.3
  wind_up: 0.6
  cooldown: 1.4
  view_angle: 240
  hearing: 1
  call_range: 0
  size: 1
  poise: 100
  xp: 0
  coins: 0
  think: 0.2
  memory: 3
  grudge: 6
  alert_time: 1 # the shortest flight or fight, and how long it peeks out afterwards
  search_time: 2.5
  recover: 0.3
  short_rest: 6 # until it feels like roaming
  long_rest: 14
  stroll: 5 # how far it roams
