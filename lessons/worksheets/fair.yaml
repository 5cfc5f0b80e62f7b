format: 1
exercises:
  - kind: sums
    title: Can you get away?
    text: You run {hero_speed} cells a second. The spider runs {chase_speed} cells a second.
    sums:
      - {text: "How far do you get in 10 seconds?", sum: hero_speed * 10}
      - {text: "How far does the spider get in 10 seconds?", sum: chase_speed * 10}
      - {text: "How many cells have you gained by then?", sum: hero_speed - chase_speed * 10}
  - kind: sums
    title: Time to dodge
    text: The spider winds up for {wind_up} seconds. After the bite it must wait {cooldown} seconds.
    sums:
      - {text: "How long is it from one bite to the next?", sum: cooldown + wind_up}
      - {text: "How far can you run while it winds up?", sum: hero_speed * wind_up}
  - kind: drawing
    title: A fair warning
    text: Invent a monster. Draw it in three pictures, resting, warning you and attacking.
