name: tambourine
colors: {rim: [red, medium nougat], skin: tan, jingles: bright light orange}
parts:
  - {name: rim, cylinder: [7, 7, [0, 3.2]]}
  - {name: skin, paint: skin, cylinder: [6, 6, [2.8, 3.2]]}
  - {name: jingles, color: jingles, box: [1.5, 1.5, [1.2, 2]], ring: {count: 8, radius: 6.5}}
