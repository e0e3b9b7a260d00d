name: train station
also: [railway station, railroad station]
colors: {walls: [dark red, tan], roof: dark bluish grey, canopy: [green, blue], windows: bright light blue, door: reddish brown, platform: light bluish grey, edge: yellow, ground: dark tan, rails: black, sleepers: reddish brown, clock: white}
parts:
  - {name: ground, color: ground, box: [9, [-9, 7], [0, 0.8]]}
  - {name: sleepers, color: sleepers, box: [[-9, -8], [-9, -3], [0.8, 1.2]], row: {count: 9, step: [2, 0, 0]}}
  - {name: rails, color: rails, box: [9, [-8, -7], [1.2, 1.6]], copies: [[0, 3, 0]]}
  - {name: platform, color: platform, box: [9, [-3, 7], [0.8, 2]]}
  - {name: edge, paint: edge, box: [9, [-3, -2], [1.6, 2]]}
  - {name: walls, box: [7, [1, 7], [2, 8]]}
  - {name: windows, paint: windows, box: [[3, 6], [1, 7], [3.6, 6]], mirror: x}
  - {name: door, paint: door, box: [1, [1, 2], [2, 6]]}
  - {name: canopy, color: canopy, box: [7, [-1, 2], [7.2, 8]]}
  - {name: roof, color: roof, roof: [7, [1, 7], [8, 11.6]], ridge: x}
  - {name: tower, box: [2, [1, 4], [8, 12.8]]}
  - {name: cap, color: roof, roof: [2, [1, 4], [12.8, 14.8]]}
  - {name: clock, picture: [.ww., wkww, wkkw, .ww.], key: {w: clock, k: rails}, at: [0, 1, 10.8]}
