format: 1
facts:
  - "Tasty snack: **+{snack_worth}**"
  - "Drumming above {good_skill}: **+{skill_worth}**"
  - Pip dislikes fish
hint: Count only what the rule counts. Is the drumming really above the limit?
why: >-
  Tasty snacks give {from_snacks}, and drumming gives {from_skill}. Fish counts for nothing, and
  only more than {good_skill} is enough.
vary:
  worth: [5, 10, 15]
  prize: [20, 30, 40]
  drummed: [40, 60, 70, 90]
scene:
  toy:
    kind: friendship
    set:
      {snack_worth: =worth, most_snacks: 3, step_worth: 0, most_steps: 15, good_skill: 60,
       skill_worth: =prize, friend_at: 100, dislikes: 2, company: 3, beat: 0.9, skill: 1, walker_x: 2,
       walk_to: 2, pet_x: 7}
  page: {view: pet-meadow, instruments: [friendship-sum]}
# Snacks: carrot 1, fish 2, berry 3.
cases:
  - question: >-
      Pip gets two carrots and a fish. You drum a score of {drummed}. How big is the friendship?
    then: [set: {give: 1}, set: {give: 1}, set: {give: 2}, set: {skill: =drummed}]
  - question: Pip gets three berries. You drum a score of {drummed}. How big is the friendship?
    then: [set: {give: 3}, set: {give: 3}, set: {give: 3}, set: {skill: =drummed}]
linger: 0.5
number: {of: friendship, from: 0, to: 100, step: 5}
