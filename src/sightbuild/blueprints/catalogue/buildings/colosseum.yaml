name: Colosseum
also: [coliseum, amphitheatre, amphitheater]
colors: {stone: tan, ledges: dark tan, arena: medium nougat, ground: light bluish grey}
parts:
  - {name: arena, color: arena, cylinder: [9, 9, [0, 0.8]]}
  - {name: walls, cylinder: [9, 9, [0.8, 10.4]], hole: 0.8}
  - {name: arches, cut: yes, box: [[-1, 1], [-10, -6], [0.8, 2.8]], row: {count: 3, step: [0, 0, 3.2]}, ring: {count: 4}}
  - {name: arches, cut: yes, box: [[3, 5], 10, [0.8, 2.8]], row: {count: 3, step: [0, 0, 3.2]}, mirror: x, ring: {count: 2, arc: 90}}
  - {name: ledges, paint: ledges, box: [10, 10, [3.6, 4]], row: {count: 3, step: [0, 0, 3.2]}}
  - {name: ruin, cut: yes, box: [[-5, 10], [-10, 5], [7.2, 11]]}
  - {name: seats, color: ground, cylinder: [6, 6, [0.8, 1.6]], hole: 0.7}
