format: 1
question: You both run for {time} seconds. How many cells ahead are you then?
facts:
  - "Head start: **{start}**"
  - "You: **{you}** cells a second"
  - "Spider: **{it}**"
hint: How many cells do you gain or lose in one second? That happens again in every second.
why: >-
  Only the difference counts. You ran {your_way} cells and the spider {its_way}, and you began
  {start} ahead.
vary:
  time: [2, 3]
  start: {from: 3, to: 7}
  you: [2, 3]
  it: [2, 3, 4]
  your_way: =you * time
  its_way: =it * time
scene:
  look: sand
  map: |
    ###################
    #~~~~~~~~~~~~~~~~~#
    #~~~~~~~~~~~~~~~~~#
    #.................#
    #~~~~~~~~~~~~~~~~~#
    #~~~~~~~~~~~~~~~~~#
    ###################
  rules: {hero_speed: =you, peace: 600}
  hero: {at: [=1.5 + start, 3.5]}
  monsters:
    - {kind: spider, at: [1.5, 3.5], set: {chase_speed: =it, aggro: 20, give_up: 20}}
  page: {show: [label]}
before: [until: in chase]
then: [head_for: [17.6, 3.5], wait: =time]
only: distance > 1.7
number: {of: distance, from: 1, to: 12}
