format: 1
map: |
  ###############
  #.............#
  #........~....#
  #........~....#
  #........#....#
  #..~~....#....#
  #..~~....#....#
  #.............#
  ###############
hero: {at: [13, 2]}
monsters:
  - {kind: spider, at: [7.5, 4.4], facing: 0, set: {aggro: 4.5, short_rest: 600, long_rest: 600}}
numbers: {stay: 5}
page:
  title: Behind the wall
  age: 8
  text: >-
    The spider sees you only if nothing cuts the straight line from its eyes to you. That is the
    **line of sight**. Does a wall cut it? Does water?
  more: >-
    The game follows the line square by square, from the spider to you. At the first wall it stops.
    Game makers call this **ray casting**.

    Water stops feet, but not eyes. Two walls that touch at a corner leave no crack to peep through.
  teacher:
    aim: Seeing needs two things at once, a short distance and a clear line.
    question: Where can you stand very close to the spider and still be safe?
    mistake: “If I am near it, it will see me.” Or, “Water hides me too.”
    answer: >-
      Behind a wall, inside the big ring. It sees straight across the water. Standing behind the
      spider works only for a moment, because it turns round.
  show: [cone, label, sight_line, range, last_seen, health]
  instruments: [senses]
challenge:
  text: Stay inside the big ring for {stay} seconds, unnoticed.
  goals:
    - {label: Near and hidden, when: [distance <= aggro, in calm, not notices_hero], hold: stay}
  hints:
    - Stay outside the ring at first, and watch the line. Where is it cut?
    - Go down along the right side. Then step up close behind the wall.
  wrong_ways:
    - when: alarms > 0
      then: end
      say: It saw you, because nothing cut the line. Water does not hide you, but a wall does!
      steps: [run_to: [10.6, 2.6]]
    - when: [distance > aggro, hero_still]
      hold: 8
      say: You are safe here, but outside the ring. Find a safe spot inside it!
      steps: [run_to: [13, 5.5]]
solution:
  - wait: 0.4
  - run_to: [13, 6]
  - run_to: [10.8, 5.6]
  - wait: stay
  - wait: 0.5
