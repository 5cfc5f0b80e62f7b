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
    dislikes: 2 # carrot 1, fish 2, berry 3
    company: 3
    beat: 1.4 # a `set` step and half a second, so the solution keeps time
    leeway: 0.3
    must_drum: 1
    skill: 1
    walker_x: 1
    walk_to: 1
    pet_x: 5
page:
  title: A friend made of numbers
  age: 8
  text: >-
    A computer cannot feel. So a game maker picks things to count, and makes a **rule** from
    them. Pip counts tasty snacks, steps with you, and good drumming.
  more: >-
    Each number that a game keeps is a **variable**. The rule here is: friendship = snacks ×
    {snack_worth} + steps × {step_worth}, plus {skill_worth} if your drumming skill is above
    {good_skill}.

    The skill goes from 1 to 100. Here it is the score of your best song. Another game
    might roll dice for it. The rule does not care where it came from.
  teacher:
    aim: A game is rules over numbers that someone chose to track.
    question: What would you count to measure a friendship? What can no number catch?
    mistake: “The pet really likes me.”
    answer: >-
      Time together can be counted, but trust cannot. Give {most_snacks} carrots or berries, walk
      {most_steps} steps without leaving Pip behind, and drum a score above {good_skill}. Exactly
      {good_skill} is not enough. The left and right arrow keys walk, and play the drums during a
      song.
  view: pet-meadow
  instruments: [friendship-sum]
challenge:
  text: Make Pip your friend.
  goals:
    - {label: Feed, when: snacks >= most_snacks}
    - {label: Walk, when: steps_together >= most_steps}
    - {label: Drum, when: skill > good_skill}
    - {label: "Friendship {friend_at}", when: friendship >= friend_at, hold: 1}
  hints:
    - Look at what the game counts. Which part still gives +0?
    - Give carrots, walk slowly to and fro, and drum when a note lands.
  wrong_ways:
    - when: [is_snack_flying, offered == dislikes]
      say: Pip does not like that, so the rule does not count it. Try another snack!
      steps: [tap: snack 1, wait: 1]
    - when: [is_snack_flying, snacks >= most_snacks]
      say: The rule counts only {most_snacks} snacks. What else does it count?
      steps: [tap: snack 0, wait: 1, tap: snack 0, wait: 1, tap: snack 0, wait: 1, tap: snack 0, wait: 1]
    - when: [songs >= 1, skill <= good_skill, not is_song_on]
      hold: 0.5
      say: Only more than {good_skill} counts. Play again, and drum just when a note lands.
      steps: [repeat: {until: songs >= 1, steps: [tap: drum 0, tap: drum 0, tap: drum 1]}, wait: 20]
solution:
  - set: {give: 2}
  - wait: 0.8
  - set: {give: 1}
  - set: {give: 3}
  - set: {give: 1}
  - set: {walk_to: 8}
  - wait: 2.2
  - set: {walk_to: 10}
  - wait: 1.2
  - set: {walk_to: 5}
  - wait: 2
  - set: {walk_to: 3}
  - wait: 1
  - set: {walk_to: 1}
  - until: steps_together >= most_steps
  - set: {drum: 1}
  - wait: 1.9
  - set: {drum: 1}
  - wait: 0.5
  - set: {drum: 1}
  - wait: 0.5
  - set: {drum: 2}
  - wait: 0.5
  - set: {drum: 2}
  - wait: 0.5
  - set: {drum: 1}
  - wait: 0.5
  - set: {drum: 2}
  - wait: 0.5
  - set: {drum: 1}
  - wait: 0.5
  - set: {drum: 2}
  - wait: 0.5
  - set: {drum: 2}
  - wait: 0.5
  - set: {drum: 1}
  - wait: 0.5
  - until: songs >= 1
  - wait: 1.5
plan:
  - repeat: {until: snacks >= most_snacks, steps: [tap: snack 0, wait: 1]}
  - repeat:
      until: steps_together >= most_steps
      steps:
        - pointer:
            - tap: {widget: meadow, at: [0.75, 0.6]}
            - wait: 3
            - tap: {widget: meadow, at: [0.25, 0.6]}
            - wait: 3
        - keys: [hold: {key: right, until: walker_x > 8}, wait: 1, hold: {key: left, until: walker_x < 2}, wait: 1]
  - repeat:
      until: skill > good_skill
      steps:
        - tap: drum 0
        - repeat:
            until: next_drum == 0
            steps:
              - until: next_note_in < 1.1
              - if: {when: [next_drum == 2, next_note_in < 0.7], steps: [pointer: [tap: drum 1], keys: [press: right]]}
              - if: {when: [next_drum == 1, next_note_in < 0.7], steps: [pointer: [tap: drum 0], keys: [press: left]]}
        - until: not is_song_on
  - wait: 2
