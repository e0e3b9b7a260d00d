name: sword
colors: {blade: [light bluish grey, medium azure], edge: white, guard: bright light orange, handle: reddish brown, gem: red, stone: dark bluish grey}
numbers: {blade: [14.4, 12, 18]}
features: {stand: on}
places: {grip: [0, 0, 3.6]}
parts:
  - {name: stand, if: stand, color: stone, box: [3, 3, [0, 0.8]]}
  - {name: pommel, color: guard, box: [2, 1, [0.8, 2]]}
  - {name: handle, color: handle, box: [1, 1, [2, 5.6]]}
  - {name: guard, color: guard, prism: [[-4, 5.6], [4, 5.6], [5, 6.8], [5, 8], [4, 8], [4, 6.8], [-4, 6.8], [-4, 8], [-5, 8], [-5, 6.8]], y: 1}
  - {name: blade, prism: [[-2, 6.8], [2, 6.8], [2, 4.4 + blade], [0, 8 + blade], [-2, 4.4 + blade]], y: [-1, 0]}
  - {name: edge, paint: edge, only: blade, box: [[1, 2], 1, [6.8, 30]], mirror: x}
  - {name: gem, color: gem, dot: [0, -1, 6.2], from: front, size: [2, 1.2]}
