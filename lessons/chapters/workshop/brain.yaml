format: 1
map: .
page:
  title: Build a brain
  age: 8
  text: Drag a new **state** onto the diagram. Draw an arrow to it, and try it out!
  more: >-
    Every arrow is a **rule**. The monster tests its rules from the top, and the first true one
    wins. Tap an arrow to change its **condition**.

    Tap a monster on the map to see its brain. All monsters of one kind think alike. If yours does
    something odd, ask “Why?”.
  teacher:
    aim: Children program a behaviour as states and rules, test it, and find their own mistakes.
    question: What should your monster do, and when? Say it as “if … then …” before you build it.
    mistake: “It knows what I mean.” A monster follows its arrows, and nothing else.
    answer: >-
      For a guard dog, start with an empty brain. Add chase and home. Draw arrows from idle to chase
      (“It sees you”), from chase to home (the opposite), and from home to idle (“It has
      finished its job”).
  show: [cone, label, last_seen, health]
  tools: [sword]
  instruments: [brain_editor]
