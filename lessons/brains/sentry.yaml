# A hunter that walks its route. The workshop gives this brain to a hunter whose route is drawn.
format: 1
states:
  patrol: {action: patrol, place: [0, 0.1]}
  alert: {action: stare, hunting: true, label: alert, place: [0.5, 0.1]}
  chase: {action: chase, hunting: true, place: [1, 0.55]}
  attack: {action: attack, hunting: true, place: [1, 0]}
  search: {action: search, place: [0.25, 1]}
groups:
  calm: [patrol, search]
rules:
  - {from: [calm, alert], to: chase, why: hit, when: was_hit, every_tick: true, quiet: true}
  - {from: calm, to: alert, why: called, when: called, every_tick: true, quiet: true}
  - {from: calm, to: alert, why: noticed, when: notices_hero, calls: true}
  - {from: alert, to: chase, why: startled, when: state_time >= alert_time, every_tick: true}
  - {from: chase, to: attack, why: in_reach, when: [in_reach, ready, not peaceful], every_tick: true}
  - {from: attack, to: chase, why: finished, when: done, every_tick: true}
  - {from: chase, to: search, why: unseen, when: unseen_time >= memory}
  - {from: search, to: patrol, why: gave_up, when: time_there >= search_time, every_tick: true}
