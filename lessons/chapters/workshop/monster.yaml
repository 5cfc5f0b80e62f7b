format: 1
map: .
page:
  title: Make a monster
  age: 8
  text: Give it colours and a name. Then drag the hero over and try it out!
  more: >-
    Tap a monster on the map to choose it. With your first change it becomes a kind of its own. You
    then find it under “Monsters” on the map page, and can place more of it.

    A monster can have one or two attacks. The mark on a slider shows where the number began.
  teacher:
    aim: Children see that a monster is a set of values, and tune them with a purpose.
    question: Can you make a monster that is strong and still fair?
    mistake: “The best monster has every slider at the top.”
    answer: A fair monster has a weakness, such as a long wind-up, a narrow view or slow legs.
  show: [cone, hearing, label, last_seen, health]
  tools: [sword]
  instruments: [monster_card]
