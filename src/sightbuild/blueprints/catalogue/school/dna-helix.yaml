name: DNA helix
also: [dna, double helix]
colors: {strands: [blue, dark purple], other strand: red, rungs: yellow, pairs: lime, stand: black}
numbers: {rungs: [9, 7, 11]}
parts:
  - {name: stand, color: stand, cylinder: [5, 5, [0, 0.8]]}
  - {name: strands, limb: [[4 * cos(i * 30), 4 * sin(i * 30), 0.8 + i * 2.4, 1], [4 * cos(i * 30 + 30), 4 * sin(i * 30 + 30), 3.2 + i * 2.4, 1]], row: {count: rungs, step: [0, 0, 0]}}
  - {name: other strand, color: other strand, limb: [[-4 * cos(i * 30), -4 * sin(i * 30), 0.8 + i * 2.4, 1], [-4 * cos(i * 30 + 30), -4 * sin(i * 30 + 30), 3.2 + i * 2.4, 1]], row: {count: rungs, step: [0, 0, 0]}}
  - {name: rungs, color: [rungs, pairs], box: [3.2, 0.7, [2.8, 3.6]], turn: {z: i * 30 + 30}, row: {count: rungs, step: [0, 0, 2.4]}}
