format: 1
toy: {kind: parade}
look: sand
map: |
  #############
  #...........#
  #...........#
  #...........#
  #...........#
  #...........#
  #...........#
  #############
hero: {at: [3.7, 4.2]}
monsters:
- {kind: spider, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4}}
- {kind: snake, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4}}
- {kind: stunder, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4}}
- {kind: octonaut, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4}}
- {kind: fire-cat, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4}}
- {kind: fire-face, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4}}
- {kind: triangle, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4}}
- {kind: shraps, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4}}
- {kind: spicy, at: [9.3, 4.2], facing: 180, set: {stroll: 0.4}}
page:
  title: zoo/species
  age: 8
  text: Every **species** has the same brain, but its own attack. The red shape on the floor shows where the attack will land.
    Step closer, wait for the red, and run out of it!
  more: "A fan is a bite, a slap or a pinch. A lane is a charge or a shot: step to the side, because running straight back
    does not help. A circle is a whirl or a leap.\nNo species has code of its own. Each is a file with a profile, a picture
    and one or two attacks."
  teacher:
    aim: One set of rules with different data gives very different behaviour.
    question: What is the same in all nine, and what is different?
    mistake: “Each monster needs its own program.”
    answer: All nine rest, notice, chase and attack by the same rules; the tab “Why?” shows the same diagram for each. Only
      numbers, pictures and attacks differ.
  show: [label, health]
  drag: run
  slow_start: true
  instruments: [species]
challenge:
  text: Dodge each of the nine species once.
  goals:
  - {label: One dodged, when: kinds_dodged >= 1}
  - {label: Three dodged, when: kinds_dodged >= 3}
  - {label: All nine, when: kinds_dodged >= 9}
solution:
- {wait: 0.3}
- {run_to: [6.6, 4.2]}
- {dodge: true}
- {until: turn == 2}
- {wait: 0.3}
- {run_to: [6.6, 4.2]}
- {dodge: true}
- {until: turn == 3}
- {wait: 0.3}
- {run_to: [6.6, 4.2]}
- {dodge: true}
- {until: turn == 4}
- {wait: 0.3}
- {run_to: [6.6, 4.2]}
- {dodge: true}
- {until: turn == 5}
- {wait: 0.3}
- {run_to: [6.6, 4.2]}
- {dodge: true}
- {until: turn == 6}
- {wait: 0.3}
- {run_to: [6.6, 4.2]}
- {dodge: true}
- {until: turn == 7}
- {wait: 0.3}
- {run_to: [6.6, 4.2]}
- {dodge: true}
- {until: turn == 8}
- {wait: 0.3}
- {run_to: [6.6, 4.2]}
- {dodge: true}
- {until: turn == 9}
- {wait: 0.3}
- {run_to: [6.6, 4.2]}
- {dodge: true}
- {until: kinds_dodged >= 9}
