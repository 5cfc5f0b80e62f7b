format: 1
look: cellar
map: |
  ###############
  #....#....#...#
  #....#....#...#
  #....#....#...#
  #.............#
  #....#....#...#
  #....#....#...#
  #....#....#...#
  ###############
hero: {at: [2, 4.5]}
monsters:
- {kind: spider, at: [7.6, 4.5], facing: 180, set: {short_rest: 600, long_rest: 600}}
- {kind: spider, at: [6.7, 3.2], facing: 90, set: {short_rest: 600, long_rest: 600}}
- {kind: spider, at: [6.7, 5.8], facing: 270, set: {short_rest: 600, long_rest: 600}}
- {kind: octonaut, at: [8.6, 2], facing: 90, set: {short_rest: 600, long_rest: 600}}
- {kind: snake, at: [8.6, 6.8], facing: 250, set: {short_rest: 600, long_rest: 600}}
- {kind: spider, at: [6.7, 1.7], facing: 90, set: {short_rest: 600, long_rest: 600}}
- {kind: spider, at: [6.7, 7.2], facing: 270, set: {short_rest: 600, long_rest: 600}}
things:
- {kind: doorway, at: [5.5, 4.5]}
- {kind: door, at: [12.5, 4.5]}
page:
  title: fair/peace
  age: 8
  text: 'When you enter a room, there is **peace** for {peace} seconds: no attack may begin. And bumping into a monster never
    hurts. So be brave, and run straight through!'
  more: "A player who opens a door does not know yet what is behind it. The peace is time to look. Monsters may chase you
    in it, but they may not wind up. It ends early if you hit first.\nIn many old games a touch hurts. Then a monster can
    hurt you with no warning at all."
  teacher:
    aim: Two rules protect a player who could not have known better.
    question: What happens to the same run without the peace? And if touching hurts?
    mistake: “I have to steer round every monster.”
    answer: Tap the far door and run in a straight line. Detours use up the peace. With either switch off, that same run gets
      hurt.
  show: [health, peace]
  drag: run
  instruments: [attack_clock, controls]
  controls:
  - {knob: peace, switch: true}
  - {knob: safe_touch, switch: true}
challenge:
  text: Cross the full room without getting hurt.
  goals:
  - {label: Reach the far door, when: at_door}
  lost: {when: hero_hurt, text: Ouch! Run straight through while the peace lasts.}
solution:
- {wait: 1.5}
- {run_to: [12.5, 4.5]}
