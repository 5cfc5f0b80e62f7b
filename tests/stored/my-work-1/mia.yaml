# My work in Monster Lab. Open this file in the program, under "My work".
format: 1
my_work:
  nickname: Mia
  id: 0x55799c7ddb2992f7
  filed_at: 1798902308
place:
  lesson: 1
  stop: 2
marks:
- page: teach/wake
  star: after-hint
  par: after-hint
  tried: after-hint
  brain: |
    states:
      nap: {action: nap, place: [0, 0.5]}
      dance: {action: dance, say: Hello!, place: [1, 0.5]}
    stay: false
    groups: {}
    rules:
    - {from: [nap], to: dance, why: own_rule, when: [hears_hero]}
  winner: |
    states:
      nap: {action: nap, place: [0, 0.5]}
      dance: {action: dance, say: Hello!, place: [1, 0.5]}
    stay: false
    groups: {}
    rules:
    - {from: [nap], to: dance, why: own_rule, when: [hears_hero]}
- {page: arena/first, tried: alone}
- page: arena/team
  brain: |
    states:
      fetch: {action: fetch_gem, place: [0, 0.1]}
      bring: {action: bring_home, place: [1, 0.1]}
    stay: false
    groups: {}
    rules:
    - {from: [fetch], to: bring, why: own_rule, when: [carries_gem]}
works:
- name: Tuesday
  text: |
    title: Tuesday
    pages: [senses/walls, teach/wake, arena/first]
complete: true
