# Every key of format 1.
format: 1
my_work: {nickname: Jörg, id: 0x2b, filed_at: 1798902400}
companion: Fluff
companion_skin: "#ff8fc0"
place: {page: senses/walls, played: 1, workshop: 1}
marks:
- {page: senses/walls, star: alone, predicted: alone, tried: alone, wrong_ways: [0], right_answers: 5, wrong_answers: 1}
- page: teach/wake
  star: alone
  par: alone
  tried: alone
  wrong_ways: [0, 1]
  brain: "states: {nap: {action: nap}, dance: {action: dance}}"
  spares: ["states: {dance: {action: dance}}"]
- page: arena/team
  brain: |
    states: {fetch: {action: fetch_gem}, bring: {action: bring_home}}
    rules:
    - {from: fetch, to: bring, when: carries_gem}
    - {from: bring, to: fetch, when: done}
works:
- name: Höhle
  text: |
    map: |
      #####
      #...#
      #####
    hero: {at: [1.5, 1.5]}
    page: {title: Höhle}
complete: true
