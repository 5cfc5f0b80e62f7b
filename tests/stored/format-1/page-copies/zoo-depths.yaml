format: 1
toy:
  kind: journey
  set: {depth: 1, hero_level: 9}
map: |
  #################
  #...............#
  #...............#
  #...............#
  #...............#
  #...............#
  #...............#
  #...............#
  #...............#
  #...............#
  #################
hero: {at: [1.5, 5.5]}
monsters:
- {kind: spider, at: [11.5, 5.5]}
numbers:
  asked_level: 9
  answer: 7
page:
  title: zoo/depths
  age: 10
  text: Each **depth** has its own **roster** of monsters. Deeper ones give more **experience**, but they hurt more too. Slide
    down, and look around!
  more: "A monster's level is its depth. It never follows your level, so going back up is safe, and earns little. Your level
    {hero_level} gives you {hero_health} health and a sword with {sword_damage} damage.\nThe heart is a monster's health,
    and the sword its damage. The card works out the worst arena for a player who dodges {dodged} % of all attacks. It is
    safe if it costs at most {safe_danger} % of your health. Each door leads to a guardian, and the gold one keeps the well
    to the next depth."
  teacher:
    aim: Children find the greatest reward that keeps within a limit on risk.
    question: Why not stay at depth 1, where nothing can happen to you?
    mistake: “The monsters grow when I grow.” Their level follows only the depth.
    answer: 'There is hardly any experience to earn there. Depth {answer} is best: deeper down, an arena costs more than {safe_danger}
      % of the hero''s health.'
  show: [health]
  tools: [sword]
  instruments: [depths]
challenge:
  text: Find the safe depth with the most experience.
  goals:
  - label: At level {asked_level}, take the door “way down”
    when: [hero_level == asked_level, depth == best_depth, room == 1]
solution:
- set: {depth: 4}
- {wait: 1}
- set: {depth: 13}
- {wait: 1.5}
- set: {depth: answer}
- {wait: 1.5}
- {hurry_to: [15.5, 5.5]}
- {wait: 1}
