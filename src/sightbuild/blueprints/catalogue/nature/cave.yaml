name: cave
colors: {rock: [dark bluish grey, dark tan], dark: black, grass: green, moss: bright green, crystals: medium lavender}
places: {seat: [0, -3, 0.8, 6]}
parts:
  - {name: grass, color: grass, box: [8, [-7, 5], [0, 0.8]]}
  - {name: rock, prism: [[-8, 0.8], [8, 0.8], [7, 6], [4, 10], [-1, 11.2], [-5, 8.8], [-7, 5.2]], y: [-3, 5]}
  - {name: mouth, cut: yes, prism: [[-5, 0.8], [5, 0.8], [4, 5.2], [1, 8], [-2, 8], [-4, 5.2]], y: [-3, 3]}
  - {name: depths, paint: dark, prism: [[-5, 0.4], [5, 0.4], [4, 5.2], [1, 8], [-2, 8], [-4, 5.2]], y: [-1, 4]}
  - {name: moss, paint: moss, box: [8, [-3, 5], [9.6, 11.2]]}
  - {name: crystals, color: crystals, box: [[5, 7], [-6, -4], [0.8, 3.6]], taper: 0.4}
