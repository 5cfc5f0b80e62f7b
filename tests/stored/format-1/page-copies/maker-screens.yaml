format: 1
toy:
  kind: picker
  set: {screen_width: 104, screen_height: 56, least_width: 30}
page:
  title: maker/screens
  age: 10
  text: 'A game must fit on a phone and on a whiteboard. One **layout rule** does it: make as many columns as fit, each at
    least {least_width} letters wide. Pull the corner!'
  more: "Divide the width by {least_width} and round down. That is the number of columns, but never more than there are pets.
    The columns then share what is left over. On a tall, narrow screen the text grows too.\nThis is called **responsive design**.
    The chapter menu of Monster Lab uses the very same rule. Open it and change the size of the window!"
  teacher:
    aim: One rule can replace a separate design for each screen. It is division with a remainder.
    question: At which widths does a new column appear? Would a very wide screen get a fifth?
    mistake: “On a small screen, everything just shrinks.”
    answer: A column appears at two, three and four times {least_width} letters. There are only four pets, so after that the
      cards just get wider.
  view: pet-picker
  instruments: [column-sum, controls]
  controls:
  - {knob: screen_width, label: Width in letters}
  - {knob: screen_height, label: Height}
challenge:
  text: Get one, two and four columns. Hold each for a moment.
  goals:
  - {label: 1 column, when: columns == 1, hold: 1.2}
  - {label: 2 columns, when: columns == 2, hold: 1.2}
  - {label: 4 columns, when: columns == 4, hold: 1.2}
solution:
- set: {screen_width: 74}
- {wait: 1.5}
- set: {screen_width: 44, screen_height: 84}
- {wait: 1.5}
- set: {screen_width: 136, screen_height: 56}
- {wait: 1.5}
map: |
  ###############
  #.............#
  #.............#
  #.............#
  #.............#
  #...##........#
  #...##...~~...#
  #........~~...#
  ###############
