name: high chair
also: [baby chair, feeding chair]
colors: {wood: [white, medium nougat, bright pink], cushion: [medium azure, red, lime], tray: [yellow, white, white], bowl: red}
numbers: {legs: [9.6, 8.4, 10.8]}
places: {seat: [0, 0, legs + 1.2, 4]}
parts:
  - {name: legs, box: [[3, 4], [3, 4], [0, legs]], mirror: xy}
  - {name: stretchers, box: [[3, 4], 4, [2.4, 3.2]], mirror: x}
  - {name: footrest, color: tray, box: [4, [-5, -3], [legs - 3.6, legs - 2.8]]}
  - {name: seat, box: [4, 4, [legs, legs + 0.8]]}
  - {name: cushion, color: cushion, box: [3, 3, [legs + 0.8, legs + 1.2]]}
  - {name: back, color: cushion, prism: [[-4, legs + 0.8], [4, legs + 0.8], [4, legs + 6.8], [2, legs + 8], [-2, legs + 8], [-4, legs + 6.8]], y: [3, 4]}
  - {name: arms, box: [[3, 4], [-4, 3], [legs + 0.8, legs + 3.2]], mirror: x}
  - {name: tray, color: tray, box: [4, [-6, -2], [legs + 3.2, legs + 4]]}
  - {name: bowl, color: bowl, box: [1, [-5, -3], [legs + 4, legs + 4.8]]}
