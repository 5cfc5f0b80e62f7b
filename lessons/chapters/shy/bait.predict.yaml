format: 1
hint: Suspicion falls by the same amount in each second. But when it sees you, it is back at 100.
facts:
  - "Suspicion now: **{now}**"
  - "It falls by **{trust_rate}** each second"
vary:
  rate: [5, 10]
  now: [70, 80, 90]
  time: {from: 2, to: 6}
  drop: =rate * time
scene:
  look: meadow
  time: day
  map: |
    ###############
    #.............#
    #...#.........#
    #...#.........#
    #...#.........#
    #...#.........#
    #...#.........#
    #.............#
    ###############
  rules: {hunger_rate: 0, thirst_rate: 0, sleep_rate: 0, trust_rate: =rate, hero_speed: 6}
  hero: {at: [2.5, 4.5]}
  monsters:
    - {kind: shy, at: [11.5, 4.5], facing: 180, set: {aggro: 3, give_up: 4.5}}
  page: {show: [label]}
before: [bait: [9.5, 4.5], until: suspicion <= now]
question: You stay hidden for {time} more seconds. How high is its suspicion then?
why: It falls by {trust_rate} in each of the {time} seconds. That is {drop} less than {now}.
cases:
  - {}
  - vary: {now: [50, 60]}
  - vary: {rate: 20, time: [2, 3]}
  - question: You wait {time} seconds, and then show yourself. How high is its suspicion then?
    why: One look at you is enough, and all its trust is gone again.
    only: suspicion == 100
    then: [wait: =time, run_to: [3.5, 7.5], run_to: [9, 5.5], wait: 0.6]
then: [wait: =time]
number: {of: suspicion, from: 0, to: 100, step: 5}
