name: aqueduct
near: [viaduct]
colors: {stone: [tan, dark red], ledge: dark tan, water: medium azure, grass: green}
numbers: {arches: [4, 3, 5], end: arches * 6 - 11}
parts:
  - {name: grass, color: grass, box: [[-13, end], 3, [0, 0.8]]}
  - {name: stone, box: [[-13, end], 2, [0.8, 10.4]]}
  - {name: arches, cut: yes, prism: [[-11, 0.8], [-7, 0.8], [-7, 6.8], [-8, 8], [-10, 8], [-11, 6.8]], y: 2, row: {count: arches, step: [6, 0, 0]}}
  - {name: ledge, paint: ledge, box: [[-13, end], 2, [8.8, 9.2]]}
  - {name: water, paint: water, box: [[-13, end], 1, [9.6, 10]]}
  - {name: channel, cut: yes, box: [[-13, end], 1, [10, 10.4]]}
