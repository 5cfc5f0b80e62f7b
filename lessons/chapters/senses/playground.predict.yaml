format: 1
question: You pop up at one of the letters. Where does the spider see you?
facts: [The ring shows how far it can see]
hint: Which way do its eyes point? Its sight cone opens that way, and ends at the ring.
why: "It sees only what is inside its sight cone: in front of it, and not too far away."
vary:
  x: {from: 6.5, to: 8.5}
  way: {from: 0, to: 345, step: 15}
  seen: {from: -35, to: 35, step: 35}
  side: [-1, 1]
  far: =way - seen * 0.8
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
  monsters:
    - {kind: spider, at: [=x, 5.5], facing: =way, set: {give_up: 3, alert_time: 9, short_rest: 600, long_rest: 600}}
  page: {show: [range]}
places:
  - [=x + 2.3 * cos(way + seen), =5.5 + 2.3 * sin(way + seen)]
  - [=x + 4 * cos(far), =5.5 + 4 * sin(far)]
  - [=x + 2.3 * cos(way + side * 115), =5.5 + 2.3 * sin(way + side * 115)]
  - [=x + 2.1 * cos(way - side * 160), =5.5 + 2.1 * sin(way - side * 160)]
then: [wait: 0.6]
goal: alarms > 0
linger: 0.3
reveal: [cone, label]
