format: 1
exercises:
  - kind: diagram
    title: Inside the spider's head
    text: Some states have lost their names. Read the clues, and write each name in its place.
    blanks: [search, alert, home, attack]
  - kind: exits
    title: Follow the arrows
    text: Look at the diagram. Which states can come next? The dashed arrows are for a hit, and they count too.
    states: [idle, chase, search]
  - kind: sums
    title: Spider sums
    text: Write down your sum and the answer.
    sums:
      - text: >-
          You hide. The spider chases on for {memory} seconds, and then it searches for
          {search_time} seconds. How long is that together?
        sum: memory + search_time
      - text: After a hit it chases on for {grudge} seconds instead. How much longer is that?
        sum: grudge - memory
  - kind: table
    scene: shy-friend
    title: From arrows to a table
    text: Each arrow is one row of the table. Fill in the gaps.
  - kind: trace
    scene: watchdog
    title: You are the computer
    text: >-
      Each row is one decision. Look at the arrows that leave the state it is in. Take the first
      one that is true. If none is, it stays.
  - kind: drawing
    title: Your own state machine
    text: Draw the states of a cat, a traffic light or yourself. Join them with arrows, and write a rule on each arrow.
