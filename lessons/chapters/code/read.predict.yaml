format: 1
question: Which state will this code pick?
facts: ["You will be **{gap} cells** away"]
hint: Put the number in place of “me.distance”. Go through the rules from the top.
why: The first rule that is true wins. If none is true, the state stays as it is.
vary:
  first: [distance < 2, distance < 3, distance < 4]
  second: [distance > 5, distance > 6, distance > 7]
  gap: {from: 1.5, to: 8.5}
scene:
  look: meadow
  time: day
  map: |
    T..........T
    ............
    ............
    ............
    b..........T
  hero: {at: [=1.5 + gap, 2.5]}
  monsters: [{kind: dozer, at: [1.5, 2.5], facing: 0, set: {think: 1}}]
  kinds:
    dozer: {based_on: buddy, label: Momo, brain: dozer, skin: "#b79cff"}
  brains:
    dozer:
      states:
        wait: {action: guard, label: wait, colour: "#a9b4c9"}
        dance: {action: dance}
        nap: {action: nap}
      rules:
        - {from: wait, to: dance, when: =first}
        - {from: wait, to: nap, when: =second}
  page: {instruments: [brain_code], show: []}
aid: true
then: [wait: 1.5]
choices: [state: wait, state: dance, state: nap]
reveal: [label]
