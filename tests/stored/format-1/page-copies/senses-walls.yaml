format: 1
map: |
  ###############
  #.............#
  #.......##....#
  #........~....#
  #........~....#
  #..~~....#....#
  #..~~....#....#
  #.............#
  ###############
hero: {at: [12.5, 2.5]}
monsters:
- {kind: spider, at: [8.2, 4.5], facing: 10, set: {short_rest: 600, long_rest: 600}}
numbers: {stay: 5}
page:
  title: senses/walls
  age: 8
  text: The spider sees you only if nothing cuts the straight line from its eyes to you. That is the **line of sight**. Does
    a wall cut it? Does water?
  more: "The game follows the line square by square, from the spider to you. At the first wall it stops. Game makers call
    this **ray casting**.\nWater stops feet, but not eyes. Two walls that touch at a corner leave no crack to peep through."
  teacher:
    aim: Seeing needs two things at once, a short distance and a clear line.
    question: Where can you stand very close to the spider and still be safe?
    mistake: “If I am near it, it will see me.” Or, “Water hides me too.”
    answer: Behind a wall, inside the big ring. It sees straight across the water. Standing behind the spider works only for
      a moment, because it turns round.
  show: [cone, label, sight_line, range, last_seen, health]
  instruments: [senses]
challenge:
  text: Stay inside the big ring for {stay} seconds, unnoticed.
  goals:
  - {label: Near and hidden, when: [distance <= aggro, in calm, not notices_hero], hold: stay}
  lost: {when: alarms > 0, text: It noticed you. Find a spot where the line is cut!}
solution:
- {wait: 0.4}
- {run_to: [12.2, 6.4]}
- {run_to: [10.6, 6.1]}
- {run_to: [10.45, 5.6]}
- {wait: stay}
- {wait: 0.5}
