name: mermaid
like: person body
colors: {tail: [dark turquoise, medium lavender], fins: [medium azure, dark pink], shirt: skin, shells: [dark pink, yellow], hair: [dark orange, black, yellow], rock: light bluish grey, skin: [light nougat, medium nougat, tan]}
main: tail
numbers: {legs: 7.2, torso: 4.8}
features: {long hair: on}
drop: [legs, hips, shoes, skirt]
parts:
  - {name: rock, color: rock, box: [[-4, 9], 3, [0, 0.8]]}
  - {name: tail, color: tail, prism: [[-3, 7.2], [3, 7.2], [3, 4.4], [5, 3.2], [7, 4.4], [9, 4.4], [7, 0.8], [-1, 0.8], [-3, 3.2]], y: 2}
  - {name: fins, color: fins, prism: [[7, 4], [9, 4], [12, 5.6], [12, 7.6], [9, 6.4], [8, 9.2], [6, 9.2]], y: 1}
  - {name: shells, paint: shells, only: torso, box: [3, 2, [legs + 2, legs + 3.6]]}
