name: genie
like: person body
colors: {skin: medium azure, shirt: skin, trousers: skin, hair: black, lamp: bright light orange, sash: red}
main: skin
numbers: {legs: 8.4}
drop: [legs, shoes]
parts:
  - {name: lamp, color: lamp, box: [4, 3, [0, 2.8]], round: 1}
  - {name: spout, color: lamp, prism: [[3, 0.8], [7, 2.4], [8, 4], [6, 4], [3, 2.4]], y: 1}
  - {name: smoke, color: skin, prism: [[-1, 2.4], [1, 2.4], [3, legs], [-3, legs]], y: 2}
  - {name: sash, paint: sash, only: torso, box: [3, 2, [legs, legs + 1.2]]}
  - {name: topknot, color: hair, box: [1, 1, [crown, crown + 2.4]]}
