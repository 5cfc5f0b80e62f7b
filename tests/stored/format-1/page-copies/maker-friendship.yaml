format: 1
toy:
  kind: friendship
  set:
    snack_worth: 10
    most_snacks: 3
    step_worth: 2
    most_steps: 15
    good_skill: 60
    skill_worth: 40
    friend_at: 100
    dislikes: 2
    company: 3
    beat: 0.9
    skill: 1
    walker_x: 1
    walk_to: 1
    pet_x: 5
page:
  title: maker/friendship
  age: 8
  text: A computer cannot feel. So a game maker picks things to count, and makes a **rule** from them. Pip counts tasty snacks,
    steps with you, and good drumming.
  more: "Each number that a game keeps is a **variable**. The rule here is: friendship = snacks × {snack_worth} + steps ×
    {step_worth}, plus {skill_worth} if your drumming skill is above {good_skill}.\nThe skill goes from 1 to 100. It can be
    a plain number, as on the slider, or the score of a little game, as with the drums. The rule does not care where it came
    from."
  teacher:
    aim: A game is rules over numbers that someone chose to track.
    question: What would you count to measure a friendship? What can no number catch?
    mistake: “The pet really likes me.”
    answer: Time together can be counted, but trust cannot. Give {most_snacks} carrots or berries, walk {most_steps} steps
      without leaving Pip behind, and drum a score above {good_skill}. Exactly {good_skill} is not enough. The left and right
      arrow keys walk, and play the drums during a song.
  view: pet-meadow
  instruments: [friendship-sum]
challenge:
  text: Make Pip your friend.
  goals:
  - {label: Feed, when: snacks >= most_snacks}
  - {label: Walk, when: steps_together >= most_steps}
  - {label: Drum, when: songs >= 1}
  - {label: 'Friendship {friend_at}', when: friendship >= friend_at, hold: 1}
solution:
- set: {give: 2}
- {wait: 0.8}
- set: {give: 1}
- set: {give: 3}
- set: {give: 1}
- set: {walk_to: 8}
- {wait: 2.2}
- set: {walk_to: 10}
- {wait: 1.2}
- set: {walk_to: 5}
- {wait: 2}
- set: {walk_to: 3}
- {wait: 1}
- set: {walk_to: 1}
- {until: steps_together >= most_steps}
- set: {drum: 1}
- {wait: 0.9}
- set: {drum: 1}
- set: {drum: 1}
- set: {drum: 2}
- set: {drum: 2}
- set: {drum: 1}
- set: {drum: 2}
- set: {drum: 1}
- set: {drum: 2}
- set: {drum: 2}
- set: {drum: 1}
- {until: songs >= 1}
- {wait: 1.5}
map: |
  ###############
  #.............#
  #.............#
  #.............#
  #.............#
  #...##........#
  #...##...~~...#
  #........~~...#
  ###############
