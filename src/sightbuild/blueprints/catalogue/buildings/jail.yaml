name: jail
also: [prison, prison cell]
like: town building body
colors: {walls: light bluish grey, windows: black, bars: white}
drop: [door]
parts:
  - {name: cell, paint: windows, box: [5, [-4, -3], [0.8, 5.6]]}
  - {name: bars, color: bars, box: [[-5, -4], [-5, -4], [0.8, 5.6]], row: {count: 6, step: [2, 0, 0]}}
  - {name: lintel, box: [7, [-5, -3], [5.6, 6.4]]}
  - {name: watchtower, box: [[3, 7], [0, 4], [top, top + 3.6]]}
  - {name: searchlight, color: yellow, box: [[4, 6], [1, 3], [top + 3.6, top + 4.8]]}
