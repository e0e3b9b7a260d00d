name: water molecule
also: [molecule, h2o]
colors: {oxygen: red, hydrogen: white, bonds: light bluish grey}
parts:
  - {name: hydrogen, color: hydrogen, ball: [[4, 10], 3, [-0.4, 5.6]], mirror: x}
  - {name: bonds, color: bonds, prism: [[1, 6], [5, 2.4], [7, 4.8], [3, 8.4]], y: 1, mirror: x}
  - {name: oxygen, ball: [4, 4, [5.6, 13.6]]}
