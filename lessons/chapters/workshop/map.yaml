# A new creation begins with this scene. The workshop's pages all show the open creation.
format: 1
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
hero: {at: [2.5, 2.5]}
monsters:
  - {kind: spider, at: [11.5, 3.5], facing: 180}
page:
  title: Draw a map
  age: 8
  text: Pick a picture and draw on the map. Drag anyone to a new place.
  more: >-
    Tap a monster to choose it, and tap it again to turn it. Under “Monsters” you can draw its
    route and put it on a team. Monsters of different teams fight each other.

    A lock needs a key. A gate opens when its guardian is beaten, or when someone steps on a
    plate near it. Under “Room” your map can grow to 128 by 128 cells.

    With the keyboard, go to the map with Tab. The arrows move the frame, and Enter draws. Hold
    Shift to draw or drag as you go.
  teacher:
    aim: Children design a level, and test it against the rules that they have learnt.
    question: Where could the hero hide in your map? Where is it dangerous?
    mistake: “More monsters make a better level.”
    answer: >-
      A good level has a safe way that can be found by watching. Unless a red note says otherwise, all is saved at once, and
      the pencil on a lesson page opens a copy of it here.
  show: [cone, label, home, health]
  instruments: [map_palette]
