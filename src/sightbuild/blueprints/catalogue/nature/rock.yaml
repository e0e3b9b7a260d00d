name: rock
also: [boulder]
near: [asteroid, meteorite]
colors: {stone: [light bluish grey, dark tan], shade: dark bluish grey, moss: green}
places: {top: [0, 0, 5.6, 8]}
parts:
  - {name: stone, cylinder: [7, 6, [0, 5.6]], sides: 6, taper: 0.65}
  - {name: ledge, color: shade, box: [[3, 9], [-6, 0], [0, 2.8]], taper: 0.5}
  - {name: moss, paint: moss, box: [[-7, -1], [-6, 0], [0, 1.2]]}
