format: 1
map: |
  #############
  #...........#
  #...........#
  #...........#
  #...........#
  #...........#
  #...........#
  #############
hero: {at: [7.9, 4]}
monsters:
  - {kind: spider, at: [4.5, 4], set: {short_rest: 600, long_rest: 600, give_up: 12, wind_up: 1.1, damage: 10}}

page:
  title: Red means run
  age: 8
  text: >-
    Step closer, until the spider comes. Before it bites, the floor turns red: a **telegraph**.
    Then run! Each miss speeds up time.
  more: >-
    This spider winds up for {base_wind_up} s. It stands still and cannot change its mind. Only at the very
    end does the game test whether you are within {reach} cells. Then comes a **cooldown** of
    {cooldown} s.

    People need time to see the warning and to move their hand. So a short wind-up feels unfair, even if
    the rules allow a dodge.
  teacher:
    aim: A fair attack is announced, and it is tested only when it lands.
    question: When does the game decide whether the bite hits?
    mistake: “Once the floor is red, I am already caught.”
    answer: >-
      At the end of the wind-up. Stand still until the floor turns red, then run straight away from the
      spider. Switch the wind-up off to feel the difference.
  show: [label, health]
  drag: run
  slow_start: true
  instruments: [attack_clock, controls, close_up]
  controls:
    - {knob: telegraph, switch: true}

challenge:
  text: Make it miss three times in a row.
  in_order: true
  goals:
    - {label: One miss, when: dodges_in_a_row >= 1}
    - {label: Two in a row, when: dodges_in_a_row >= 2}
    - {label: Three in a row, when: dodges_in_a_row >= 3}
  hints:
    - Step into its sight, and stand still. It winds up only when it is right beside you.
    - Keep hold of the hero. When the floor turns red, pull it straight away from the spider.
  wrong_ways:
    - when: [in calm, hero_still]
      hold: 1.5
      say: It cannot see you yet. Step closer!
      steps: [tap: start]
    - when: [bites_now, telegraph == 0]
      then: untick
      say: With no wind-up there is no warning, and nobody can dodge. Switch it on again!
      steps: [set: {telegraph: 0}, run_to: [6.6, 4]]
    - when: bites_now
      then: untick
      say: Bitten, so the row starts again. Leave the red floor as soon as it shows!
      steps: [run_to: [6.6, 4], dodge: true, until: dodges_in_a_row >= 1]

solution:
  - run_to: [6.8, 4]
  - dodge: true
  - until: dodges_in_a_row >= 1
  - dodge: true
  - until: dodges_in_a_row >= 2
  - dodge: true
  - until: dodges_in_a_row >= 3
