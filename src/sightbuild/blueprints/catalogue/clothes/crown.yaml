name: crown
also: [royal crown]
near: [coronet]
colors: {gold: [yellow, bright light orange, light bluish grey], jewels: [red, blue], band: white, velvet: [dark red, dark purple]}
numbers: {points: [8, 6, 8]}
places: {grip: [0, 0, 0.4, 10]}
parts:
  - {name: gold, cylinder: [6, 6, [0, 4.8]]}
  - {name: band, paint: band, box: [6, 6, [0, 1.2]]}
  - {name: velvet, paint: velvet, cylinder: [4, 4, [4.4, 4.8]]}
  - {name: points, box: [1, 1, [4, 7.6]], ring: {count: points, radius: 4.8}}
  - {name: tips, color: jewels, box: [1, 1, [7.6, 8.4]], ring: {count: points, radius: 4.8}}
  - {name: jewels, paint: jewels, box: [1, [5, 6], [2, 3.6]], ring: {count: 4}}
