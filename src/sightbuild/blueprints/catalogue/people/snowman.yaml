name: snowman
also: [snow man, snowperson]
colors: {snow: white, hat: black, scarf: [red, blue, green], nose: orange, buttons: black, arms: reddish brown}
features: {hat: on, scarf: on}
places: {head: [0, 0, 14.8, 6], hand: [8, 0, 8, 8]}
parts:
  - {name: snow, ball: [5, 5, [-0.8, 9.6]]}
  - {name: head, box: [3, 3, [8.8, 14.8]], round: 1.4}
  - {name: scarf, if: scarf, color: scarf, cylinder: [3.6, 3.6, [8.4, 9.6]]}
  - {name: scarf end, if: scarf, paint: scarf, box: [[1, 3], [-5, -2], [5.6, 8.4]]}
  - {name: arms, color: arms, prism: [[4, 5.6], [6, 5.6], [9, 8.4], [9, 9.6], [8, 9.6], [5, 6.8], [4, 6.8]], y: [0, 1], mirror: x}
  - {name: brim, if: hat, color: hat, cylinder: [4, 4, [14.4, 15.2]]}
  - {name: hat, if: hat, color: hat, box: [2, 2, [15.2, 18.4]]}
  - {name: nose, color: nose, box: [1, [-6, -2], [11.2, 12]]}
  - {name: eyes, color: buttons, dot: [1.5, -3, 12.8], from: front, mirror: x}
  - {name: buttons, color: buttons, dot: [-0.5, -5, 2.8], from: front, row: {count: 3, step: [0, 0, 1.8]}}
