format: 1
question: Each spider plans one path with every thought. How many paths is that in a second?
facts: ["Spiders: **{many}**", "Think time: **{think} s**"]
hint: How often does the think time fit into one second? Each spider plans that many paths.
why: "Each spider thinks {often} times a second: {many} × {often} = {plans} paths."
vary:
  many: {from: 10, to: 40, step: 5}
  often: [2, 4, 5]
scene:
  map: |
    ###########################
    #.........................#
    #.........................#
    #.........................#
    #.........................#
    #.........................#
    #.........................#
    #.........................#
    #.........................#
    #.........................#
    #.........................#
    #.........................#
    #.........................#
    #.........................#
    ###########################
  rules: {think_spread: 0, peace: 600}
  hero: {at: [13.5, 7.5]}
  monsters:
    - kind: spider
      at: [2.5, 2.5]
      set: {hearing: 50, give_up: 50, chase_speed: 0.4, alert_time: 0, think: =1 / often}
  page: {show: [], instruments: [work]}
before: [set: {pack: =many}]
then: [wait: 2.5]
reveal: [path]
number: {of: plans, from: 10, to: 200, step: 5}
