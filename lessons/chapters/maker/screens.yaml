format: 1
toy:
  kind: picker
  set: {screen_width: 134, screen_height: 56, least_width: 30}
page:
  title: Fits any screen
  age: 10
  text: >-
    A game must fit on a phone and on a whiteboard. One **layout rule** does it: make as many
    columns as fit, each at least {least_width} letters wide. Pull the corner!
  more: >-
    Divide the width by {least_width} and round down. That is the number of columns, but never more
    than there are pets. The columns then share what is left over. On a tall, narrow screen the text
    grows too.

    This is called **responsive design**. The chapter menu of Monster Lab uses the very same rule.
    Open it and change the size of the window!
  teacher:
    aim: One rule can replace a separate design for each screen. It is division with a remainder.
    question: At which widths does a new column appear? Would a very wide screen get a fifth?
    mistake: “On a small screen, everything just shrinks.”
    answer: >-
      A column appears at two, three and four times {least_width} letters. There are only four pets,
      so after that the cards just get wider. So three columns begin at 90, and one column ends at 59.
  view: pet-picker
  instruments: [column-sum, controls]
  controls:
    - {knob: screen_width, label: Width in letters}
    - {knob: screen_height, label: Height}
challenge:
  text: Find the narrowest screen with 3 columns, then the widest with 1.
  in_order: true
  goals:
    - {label: Narrowest with 3, when: [columns == 3, left_over == 0], hold: 2}
    - {label: Widest with 1, when: screen_width == 59, hold: 2}
  hints:
    - How many letters do 3 columns need? How many do 2 need?
    - 3 columns need 3 × {least_width}. For 1 column, stay one letter below 2 × {least_width}.
  wrong_ways:
    - when: [columns == 3, left_over > 0]
      hold: 4
      at_goal: 1
      say: 3 columns, with {left_over} left over. The screen can be narrower still.
      steps:
        - set: {screen_width: 44}
        - wait: 2
        - set: {screen_width: 74}
        - wait: 2
        - set: {screen_width: 104}
        - wait: 5
    - when: columns < 3
      hold: 4
      at_goal: 1
      say: Now it is too narrow for 3 columns. Each needs {least_width} letters.
      steps: [set: {screen_width: 80}, wait: 5]
    - when: columns == 2
      hold: 4
      at_goal: 2
      say: "{least_width} still fits in twice. Find the widest screen where it fits only once."
      steps: [set: {screen_width: 90}, wait: 3, set: {screen_width: 60}, wait: 5]
    - when: [columns == 1, screen_width < 59]
      hold: 4
      at_goal: 2
      say: That is 1 column. How wide can you go before a second one fits?
      steps: [set: {screen_width: 90}, wait: 3, set: {screen_width: 40}, wait: 5]
solution:
  - set: {screen_width: 90}
  - wait: 2.4
  - set: {screen_width: 59, screen_height: 84}
  - wait: 2.4
