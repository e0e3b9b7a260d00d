name: tower
also: [turret, watchtower, castle tower]
colors: {stone: [light bluish grey, tan], trim: [dark bluish grey, dark tan], door: reddish brown, windows: black, flag: [red, blue], roof: [red, blue], grass: green}
numbers: {height: [15.2, 12.8, 18.8]}
features: {flag: on, roof: sometimes}
places: {top: [0, 0, height + 0.8, 6]}
parts:
  - {name: grass, color: grass, box: [6, 6, [0, 0.8]]}
  - {name: walls, box: [3, 3, [0.8, height]]}
  - {name: foot, color: trim, box: [4, 4, [0.8, 2]], taper: 0.75}
  - {name: corbels, color: trim, box: [4, 4, [height - 1.2, height]], taper: 0.75, turn: {x: 180}}
  - {name: parapet, box: [4, 4, [height, height + 2.4]]}
  - {name: platform, cut: yes, box: [3, 3, [height + 0.8, height + 2.4]]}
  - {name: battlements, cut: yes, box: [[1, 2], 4, [height + 1.2, height + 2.4]], ring: {count: 4}}
  - {name: roof, if: roof, color: roof, box: [3, 3, [height + 0.8, height + 8]], taper: 0}
  - {name: flagpole, if: flag, color: door, box: [[-1, 0], [0, 1], [height + 0.8, height + 5.6 + 3.6 * roof]]}
  - {name: flag, if: flag, color: flag, box: [[-1, 3], [0, 1], [height + 5.6 + 3.6 * roof, height + 8 + 3.6 * roof]]}
  - {name: door, paint: door, box: [1, [-4, -2], [0.8, 4.4]]}
  - {name: windows, paint: windows, box: [1, [-3, -2], [height - 4.8, height - 2.4]], ring: {count: 4}}
