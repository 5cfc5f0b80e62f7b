format: 1
question: The screen becomes {wide} letters wide. How many columns does it get?
facts: ["A column needs at least **{least_width}** letters"]
hint: How often does one column fit in completely? What is left over makes no new column.
why: Divide {wide} by {least_width}, and round down. There are never more columns than pets.
vary:
  least: [20, 25, 30, 35]
  wide: {from: 38, to: 138, step: 5}
scene:
  toy: {kind: picker, set: {screen_width: =least * 2 + 10, screen_height: 56, least_width: =least}}
  page: {view: pet-picker, instruments: [column-sum]}
then: [set: {screen_width: =wide}]
linger: 0.5
number: {of: columns, from: 1, to: 4}
