name: jar
also: [jam jar, jar of jam]
colors: {jam: [dark red, bright light orange], lid: [white, red], checks: [red, white], label: tan, glass: bright light blue}
parts:
  - {name: jam, cylinder: [5, 5, [0, 8.4]]}
  - {name: neck, color: glass, cylinder: [4, 4, [8.4, 9.6]]}
  - {name: lid, color: lid, cylinder: [5, 5, [9.6, 11.2]]}
  - {name: checks, paint: checks, only: lid, checks: 2}
  - {name: label, paint: label, box: [3, [-5, -2], [2.4, 6]]}
