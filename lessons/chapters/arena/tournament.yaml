# The program shows the tournament in place of this scene. On paper, it is the page's picture.
format: 1
match: {teams: [collector, raider]}
page:
  title: The tournament
  age: 8
  text: >-
    Every team plays every other, from both ends. Drop the team files of your class on this
    window, or start with the rivals.
  more: >-
    Each pair plays two matches, and their gems are added up. A win earns 3 points, and a draw 1.
    With equal points, the larger lead in gems comes first. All runners are equally fast and strong,
    so only the brain counts. Luck plays a part too, so a match here may end otherwise than on a
    rival's page. The first two play a new match for the cup. The table is not saved.
  teacher:
    aim: Programs can be compared by a fair test, and no strategy beats all the others.
    question: Whom did the winner lose to, and why?
    mistake: “The team at the top has the best brain, whoever it plays against.”
    answer: >-
      The table depends on who takes part. Tap a team, watch a match that it lost, and ask why.
      Then let the children improve their brains, and play again.
