name: trebuchet
colors: {frame: [reddish brown, dark brown], arm: medium nougat, weight: dark bluish grey, stone: light bluish grey, grass: green, rope: tan}
parts:
  - {name: grass, color: grass, box: [4, 8, [0, 0.8]]}
  - {name: frame, prism: [[-6, 0.8], [-4, 0.8], [0, 8.4], [4, 0.8], [6, 0.8], [1, 11.2], [-1, 11.2]], x: [3, 4], mirror: x}
  - {name: braces, box: [[3, 4], 4, [4, 4.8]], mirror: x}
  - {name: axle, box: [4, 1, [10.8, 12]]}
  - {name: arm, color: arm, prism: [[-4, 7.6], [-3, 7.6], [7, 18], [7, 19.2], [6, 19.2], [-4, 9.6]], x: 1}
  - {name: counterweight, color: weight, box: [2, [-6, -2], [4, 8]]}
  - {name: sling, color: rope, box: [1, [6, 8], [18.8, 19.6]]}
  - {name: stone, color: stone, box: [1, [6, 8], [19.6, 21.2]]}
