format: 1
question: Both are equally fast, and both want this gem. Who gets it?
hint: Who has the shorter way?
why: At the same speed, the shorter way wins.
vary:
  x: {from: 3, to: 10, step: 0.5, blur: 0.8}
  y: {from: 1, to: 6, step: 1}
  sun_y: {from: 1, to: 6, step: 1}
  moon_y: {from: 1, to: 6, step: 1}
scene:
  look: meadow
  time: day
  map: |
    .............
    .............
    .............
    .............
    .............
    .............
    .............
  monsters: [{kind: sun, at: [1, =sun_y]}, {kind: moon, at: [12, =moon_y], facing: 180}]
  kinds:
    sun: {based_on: buddy, label: Sun, brain: getter, skin: "#ffd94a", profile: {aggro: 14}}
    moon: {based_on: sun, label: Moon, skin: "#6cb8ff"}
  brains: {getter: {states: {fetch: {action: fetch_gem}}}}
  things: [{kind: gem, at: [=x, =y]}]
  page: {show: []}
then: [wait: 5]
stop: carries_gem
choices:
  - {label: "Sun, on the left", when: carries_gem}
  - {label: "Moon, on the right", when: not carries_gem}
