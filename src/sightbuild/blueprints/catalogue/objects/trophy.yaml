name: trophy
also: [trophy cup, prize cup]
colors: {cup: [bright light orange, light bluish grey, yellow], base: [black, reddish brown], plaque: white}
numbers: {stem: [3.6, 2.4, 4.8], z: 2.4 + stem}
features: {handles: usually}
places: {grip: [0, 0, 4]}
parts:
  - {name: base, color: base, box: [3, 3, [0, 2.4]]}
  - {name: foot, box: [2, 2, [2.4, 3.6]], taper: 0.5}
  - {name: stem, box: [1, 1, [2.4, z]]}
  - {name: cup, turned: [[1.2, z], [4, z + 3.6], [4.2, z + 8.4], [3, z + 8.4], [3, z + 6], [0, z + 6]]}
  - {name: handles, if: handles, prism: [[3, z + 2.4], [5, z + 2.4], [7, z + 4.8], [7, z + 8], [3, z + 8], [3, z + 7.2], [6, z + 7.2], [6, z + 4.8], [5, z + 3.6], [3, z + 3.6]], y: 1, mirror: x}
  - {name: plaque, color: plaque, dot: [0, -3, 1.2], from: front, size: [4, 1.2]}
