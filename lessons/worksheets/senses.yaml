format: 1
exercises:
  - kind: cone
    scene: cone
    title: Does it see you there?
    text: >-
      Without walls, the spider would see everything inside the dashed line. Use a ruler: draw a
      straight line from the spider to each letter. Does it see you there?
    spots: [[5.8, 4.2], [5.65, 1.75], [5.15, 5.6], [1.2, 2.5], [7.4, 3.5], [2.6, 4.2]]
  - kind: sums
    title: Spider sums
    text: Write down your sum and the answer.
    sums:
      - text: A spider sees {aggro} cells far. You are 8 cells away. How many cells closer can you go before it sees you?
        sum: 8 - aggro
      - text: A full turn has 360°. The view cone covers {view_angle}°. How many degrees are left for sneaking up?
        sum: 360 - view_angle
  - kind: drawing
    title: Build a hiding place
    text: Draw a spider, a gem and three walls. Then draw a way to the gem on which it never sees you.
