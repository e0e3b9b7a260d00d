name: leaf
odd: x
colors: {leaf: [bright green, orange, red], veins: [dark green, dark red, yellow], stalk: veins, stand: reddish brown}
numbers: {width: [6.5, 5.5, 7.5]}
parts:
  - {name: stand, color: stand, box: [3.5, 2, [0, 0.8]]}
  - {name: blade, prism: [[0, 3.2], [width - 2, 4.8], [width, 8.4], [width - 0.6, 12.4], [3, 16.8], [0, 20.4]], y: 1, mirror: x}
  - {name: stalk, color: stalk, box: [0.5, 1, [0.8, 16.8]]}
  - {name: veins, paint: veins, prism: [[0, 4.8], [4.5 - i * 0.5, 8], [4.5 - i * 0.5, 8.8], [0, 5.6]], y: 2, row: {count: 3, step: [0, 0, 3.2]}, mirror: x}
