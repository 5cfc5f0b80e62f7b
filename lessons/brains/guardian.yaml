# The brain of every guardian. Only a hit or a hero at its gate starts its charge; sight never does.
format: 1

states:
  defend:
    action: guard
    label: defend
    job: It keeps its post, even if it sees you.
    colour: "#c9a7ff"
    place: [0, 0.3]
  chase:
    action: chase
    hunting: true
    label: chase
    job: It runs at you, and calls its whole arena to help.
    colour: "#ff8a5c"
    place: [0.55, 0.3]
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
    place: [0.85, 1]
  home:
    action: go_home
    label: home
    job: It goes back to its post.
    colour: "#8fb8ff"
    place: [0.15, 1]

groups:
  calm: [defend, search, home]
  hunting: [chase, attack]

rules:
  - {from: calm, to: chase, why: hit, when: was_hit, every_tick: true, calls: true, quiet: true}
  - {from: calm, to: chase, why: gate, when: at_gate, every_tick: true, calls: true}
  - {from: chase, to: attack, why: in_reach, when: [in_reach, ready, not peaceful], every_tick: true}
  - {from: attack, to: chase, why: finished, when: done, every_tick: true}
  - {from: chase, to: search, why: too_far, when: [distance > give_up, not at_gate]}
  - {from: chase, to: search, why: unseen, when: [unseen_time >= memory, not provoked, not at_gate]}
  - {from: chase, to: search, why: unseen, when: [unseen_time >= grudge, provoked, not at_gate]}
  - {from: chase, to: search, why: not_there, when: [at_last_seen, not notices_hero, not at_gate]}
  - {from: search, to: home, why: gave_up, when: time_there >= search_time, every_tick: true}
  - {from: home, to: defend, why: arrived, when: done}
