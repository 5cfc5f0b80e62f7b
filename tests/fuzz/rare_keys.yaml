# What no page of the lessons has. It seeds the fuzzer, and is short so that changes hit it often.
map: |
  ..b.T.~~
  .c..*.~~
  L.....G.
time: night
weather: storm
food: fish
hero: {at: [0.5, 0.5]}
animals: [{kind: duck, at: [6.5, 0.5]}]
monsters:
  - {kind: own, at: [2.5, 2.5], level: 2, guardian: side}
  - {kind: shy, at: [3.5, 1.5], body: digger, diet: meat, needs: {hunger: 90, thirst: 9, sleep: 5}}
kinds:
  own: {based_on: fire-face, label: a, brain: own, times: {size: 2}, projectile: ice-ball}
brains:
  own:
    states:
      a: {action: rest, label: a, job: a, colour: "#ffffff", place: [0, 0]}
      b: {action: chase, hunting: true, label: b, job: b, colour: "#000000", place: [1, 1]}
    groups: {both: [a, b]}
    ladder: {top: top}
    rules:
      - {from: both, to: b, why: w, when: distance <= aggro, every_tick: true, calls: true}
      - {from: b, to: a, why: w, when: [not done, was_hurt], rung: top, quiet: true}
script:
  - {t: 0.1, weather: rain}
  - {t: 0.1, lamp: {number: 0, to: [1.5, 2.5]}}
  - {t: 0.2, body: swimmer}
  - {t: 0.2, cage: [3.5, 1.5]}
  - {t: 0.3, hit: 1}
