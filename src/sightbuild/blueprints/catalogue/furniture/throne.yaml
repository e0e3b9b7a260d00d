name: throne
also: [royal throne]
colors: {frame: [bright light orange, light bluish grey], cushions: [red, dark purple], steps: [light bluish grey, dark bluish grey], jewels: [blue, red]}
places: {seat: [0, -1, 6.8, 6], top: [0, -1, 6.8, 6]}
parts:
  - {name: steps, color: steps, box: [6, [-7, 4], [0, 1.2]]}
  - {name: carpet, paint: cushions, box: [2, [-7, -3], [0.8, 1.2]]}
  - {name: legs, box: [[3, 4], [-4, -3], [1.2, 8.4]], mirror: x}
  - {name: frame, box: [4, [-4, 3], [4.4, 5.6]]}
  - {name: seat, color: cushions, box: [3, [-4, 2], [5.6, 6.8]]}
  - {name: arms, box: [[3, 4], [-4, 3], [8.4, 9.2]], mirror: x}
  - {name: back, prism: [[-4, 1.2], [4, 1.2], [4, 15.2], [3, 15.2], [0, 18.8], [-3, 15.2], [-4, 15.2]], y: [2, 4]}
  - {name: cushions, paint: cushions, prism: [[-3, 6.8], [3, 6.8], [3, 13.2], [1, 15.2], [-1, 15.2], [-3, 13.2]], y: [2, 3]}
  - {name: finials, box: [[3, 4], [2, 4], [15.2, 17.6]], mirror: x}
  - {name: jewels, paint: jewels, box: [1, [2, 3], [15.6, 16.4]]}
