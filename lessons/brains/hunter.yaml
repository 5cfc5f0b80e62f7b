# The brain of every hunting monster. It starts in the first state, and the first true rule wins.
# A rule is tested when the monster decides, or with `every_tick` sixty times a second.
format: 1
states:
  idle:
    action: rest
    label: idle
    job: It rests and looks about.
    colour: "#a9b4c9"
    place: [0, 0.5]
  walk:
    action: stroll
    label: walk
    job: It strolls about near its home.
    colour: "#7fd0b0"
    place: [0, 0]
  alert:
    action: stare
    hunting: true
    label: alert
    job: It stops, stares at you and shows “!”.
    colour: "#ffb347"
    place: [0.5, 0.25]
  chase:
    action: chase
    hunting: true
    label: chase
    job: It runs to the spot where it last saw you.
    colour: "#ff8a5c"
    place: [1, 0.5]
  attack:
    action: attack
    hunting: true
    label: attack
    job: It winds up, and then it strikes.
    colour: "#ff5a6a"
    place: [1, 0]
  search:
    action: search
    label: search
    job: It looks for you where it last saw you.
    colour: "#ffe066"
    place: [0.56, 1]
  home:
    action: go_home
    label: home
    job: It gives up and strolls back home.
    colour: "#8fb8ff"
    place: [0, 1]
groups:
  calm: [idle, walk, search, home]
  hunting: [alert, chase, attack]
rules:
  - {from: [calm, alert], to: chase, why: hit, when: was_hit, every_tick: true, quiet: true}
  - {from: calm, to: alert, why: called, when: called, every_tick: true}
  - {from: calm, to: alert, why: saw, when: sees_hero, calls: true}
  - {from: calm, to: alert, why: heard, when: hears_hero, calls: true}
  - {from: idle, to: walk, why: rested, when: done, every_tick: true}
  - {from: [walk, home], to: idle, why: arrived, when: done}
  - {from: alert, to: chase, why: startled, when: state_time >= alert_time, every_tick: true}
  - {from: chase, to: attack, why: in_reach, when: [in_reach, ready, not peaceful], every_tick: true}
  - {from: attack, to: chase, why: finished, when: done, every_tick: true}
  - {from: chase, to: search, why: too_far, when: distance > give_up}
  - {from: chase, to: search, why: unseen, when: [unseen_time >= memory, not provoked]}
  - {from: chase, to: search, why: unseen, when: [unseen_time >= grudge, provoked]}
  - {from: chase, to: search, why: not_there, when: [at_last_seen, not notices_hero]}
  - {from: search, to: home, why: gave_up, when: time_there >= search_time, every_tick: true}
