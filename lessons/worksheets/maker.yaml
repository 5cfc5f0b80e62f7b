format: 1
exercises:
  - kind: sums
    title: Write it only once
    text: Five kinds of pet all need the same 4 rules. Each kind also has 2 rules of its own.
    sums:
      - {text: "How many rules do you write if each kind gets its own copy of them all?", sum: 4 + 2 * 5}
      - {text: "How many do you write if one parent holds the shared rules?", sum: 5 * 2 + 4}
  - kind: drawing
    title: Design a pet
    text: Draw a pet for a game. Beside it, list three things that it knows and three things that it can do.
  - kind: drawing
    title: Big screen, small screen
    text: Draw a phone and a wide screen. Where do four pets go on each of them?
