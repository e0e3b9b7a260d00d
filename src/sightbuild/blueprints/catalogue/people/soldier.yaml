name: soldier
also: [army man]
like: person body
colors: {shirt: [olive green, dark tan], trousers: shirt, helmet: dark green, spots: dark green, belt: dark brown}
parts:
  - {name: spots, paint: spots, only: [torso, legs], spots: {every: 3, size: 1.6}}
  - {name: hair, if: hair, paint: hair, only: face, box: [3, [0, 3], [1.6, 6]]}
  - {name: belt, paint: belt, only: torso, box: [3, 2, [legs, legs + 0.8]]}
  - {name: backpack, color: belt, box: [2, [2, 4], [legs + 1.2, shoulders]]}
  - {name: head, parts: [{name: helmet, color: helmet, box: [4, 4, [4.4, 7.6]], taper: 0.6}]}
