name: Stonehenge
also: [stone circle]
colors: {stones: [light bluish grey, dark tan], lintels: stones, altar: dark bluish grey, grass: green}
parts:
  - {name: grass, color: grass, cylinder: [11, 11, [0, 0.8]]}
  - {name: stones, box: [[1, 3], [-9, -7], [0.8, 5.6]], mirror: x, ring: {count: 4}}
  - {name: lintels, color: lintels, box: [3, [-9, -7], [5.6, 6.8]], ring: {count: 4}}
  - {name: standing stones, color: altar, box: [[5, 7], [5, 7], [0.8, 4.4 + i * 0.4]], ring: {count: 4}}
  - {name: great stones, box: [[1, 3], [1, 3], [0.8, 8]], mirror: x}
  - {name: great lintel, color: lintels, box: [4, [1, 3], [8, 9.2]]}
  - {name: altar, color: altar, box: [2, [-3, -1], [0.8, 2]]}
