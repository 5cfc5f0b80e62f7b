format: 1
map: |
  ###############
  #....~~.......#
  #....~~.......#
  #.............#
  #.............#
  #.............#
  #.......~~....#
  #.......~~....#
  ###############
look: sand
hero: {at: [1.5, 4.5]}
monsters:
  - {kind: giant, at: [9.5, 3.5], facing: 160}
things:
  - {kind: gem, at: [13.5, 1.5]}
page:
  title: The sleepy giant
  text: The giant has a brain of its own. It naps, wakes up, looks about and naps again.
  drag: run
challenge:
  text: Sneak past while it naps.
  goals:
    - {label: Get all gems, when: gems_left == 0}
  lost: {when: hero_hurt, text: Ouch! Try again.}
solution:
  - until: in watch
  - until: in nap
  - run_to: [13.5, 1.5]
  - wait: 0.5
kinds:
  giant:
    based_on: stunder
    label: Giant
    brain: sleepy
    skin: oklch(80% 0.17 330)
    profile: {size: 1.7, aggro: 6, view_angle: 360, chase_speed: 4.6, give_up: 12}
brains:
  sleepy:
    states:
      watch: {action: guard, label: watch, job: It looks all round., colour: "#ffb347", place: [0, 0]}
      nap: {action: rest, label: nap, job: It dozes for five seconds., colour: "#8fb8ff", place: [0, 1]}
      chase:
        action: chase
        hunting: true
        label: chase
        job: It runs to the spot where it last saw you.
        colour: "#ff8a5c"
        place: [1, 0]
      attack:
        action: attack
        hunting: true
        label: attack
        job: It winds up, and then it strikes.
        colour: "#ff5a6a"
        place: [1, 1]
    rules:
      - {from: watch, to: chase, why: saw, when: sees_hero}
      - {from: watch, to: nap, why: tired, when: state_time >= 4}
      - {from: nap, to: watch, why: rested, when: state_time >= 5}
      - {from: chase, to: attack, why: in_reach, when: [in_reach, ready], every_tick: true}
      - {from: attack, to: chase, why: finished, when: done, every_tick: true}
      - {from: chase, to: watch, why: unseen, when: unseen_time >= memory}
