format: 1
exercises:
  - kind: scratch
    title: Build it again in Scratch
    text: >-
      Fill in the gaps: if you are more than 150 steps away, the monster should go home and wait there.
      Then start a new project in Scratch. Make a variable “state”, and paint a second sprite
      called “House”. Build both scripts for your monster: the brain on the left, and the body on the right.
      Click the green flag, and tease it with your mouse!
  - kind: drawing
    title: Make it your own
    text: Draw the diagram of this brain. Add a fourth state, such as “dance”, with a way in and a way out. Then build that too.
