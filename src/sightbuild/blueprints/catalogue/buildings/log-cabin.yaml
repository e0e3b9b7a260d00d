name: log cabin
also: [cabin]
near: [hut, lodge, chalet]
colors: {logs: [reddish brown, medium nougat], courses: [medium nougat, reddish brown], roof: [dark green, white], door: dark red, windows: yellow, chimney: light bluish grey, grass: green, log ends: tan}
features: {chimney: usually}
parts:
  - {name: grass, color: grass, box: [8, 6, [0, 0.8]]}
  - {name: logs, box: [5, 4, [0.8, 6.8]]}
  - {name: inside, cut: yes, box: [4, 3, [0.8, 5.6]]}
  - {name: roof, color: roof, roof: [7, 5, [6.8, 11]]}
  - {name: gables, paint: logs, roof: [5, 5, [6.8, 9.8]]}
  - {name: courses, paint: courses, only: logs, box: [5, 4, [2, 3.2]], copies: [[0, 0, 2.4]]}
  - {name: log ends, color: courses, box: [[4, 6], [3, 4], [2, 3.2]], copies: [[0, 0, 2.4]], mirror: xy}
  - {name: log ends, box: [[4, 5], [3, 5], [0.8, 2]], row: {count: 3, step: [0, 0, 2.4]}, mirror: xy}
  - {name: chimney, if: chimney, color: chimney, box: [[5, 7], 1, [0.8, 11.6]]}
  - {name: door, paint: door, box: [[-3, -1], [-4, -3], [0.8, 5.6]]}
  - {name: windows, paint: windows, box: [[1, 3], 4, [3.2, 5.6]]}
