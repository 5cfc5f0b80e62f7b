format: 1
question: The spider in the middle sees you, and calls. How many others wake up?
hint: A call reaches as far as the dotted ring. Does a spider that was called call on?
why: Only those inside the ring wake up. A spider that was called does not call on.
vary:
  a: {from: 85, to: 105, step: 10}
  b: {from: 135, to: 165, step: 15}
  c: {from: 195, to: 225, step: 15}
  d: {from: 255, to: 275, step: 10}
  ra: [2.2, 3.9]
  rb: [2.2, 4]
  rc: [2.2, 4]
  rd: [2.2, 3.9]
scene:
  map: |
    ###############
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    ###############
  hero: {at: [10.5, 5.5]}
  monsters:
    - {kind: spider, at: [7, 5.5], set: {aggro: 2, alert_time: 9, short_rest: 600, long_rest: 600}}
    - {kind: sleeper, at: [=7 + ra * cos(a), =5.5 + ra * sin(a)], facing: =a}
    - {kind: sleeper, at: [=7 + rb * cos(b), =5.5 + rb * sin(b)], facing: =b}
    - {kind: sleeper, at: [=7 + rc * cos(c), =5.5 + rc * sin(c)], facing: =c}
    - {kind: sleeper, at: [=7 + rd * cos(d), =5.5 + rd * sin(d)], facing: =d}
  kinds:
    sleeper:
      based_on: spider
      label: Spider
      profile: {aggro: 0, hearing: 0, alert_time: 9, short_rest: 600, long_rest: 600}
  page: {show: [], instruments: [calls]}
then: [head_for: [8.6, 5.5], until: alarms > 0]
linger: 1
number: {of: woke, from: 1, to: 4}
