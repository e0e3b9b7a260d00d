name: chair
also: [seat, dining chair, kitchen chair]
colors: {wood: [reddish brown, white, yellow], cushion: [red, blue, green], slats: [medium nougat, tan, orange]}
numbers: {legs: [6, 4.8, 7.2], back: [8.4, 7.2, 9.6]}
features: {cushion: on, arms: off}
places: {seat: [0, -1, legs + 1.6, 6], top: [0, -1, legs + 1.6, 6]}
parts:
  - {name: legs, box: [[3, 4], [3, 4], [0, legs]], mirror: xy}
  - {name: stretchers, box: [[3, 4], 4, [2.4, 3.2]], mirror: x}
  - {name: seat, box: [4, 4, [legs, legs + 0.8]]}
  - {name: cushion, if: cushion, color: cushion, box: [3, [-4, 3], [legs + 0.8, legs + 1.6]]}
  - {name: back, box: [[3, 4], [3, 4], [legs + 0.8, legs + back + 0.8]], mirror: x}
  - {name: slats, color: slats, box: [4, [3, 4], [legs + back - 0.4, legs + back + 0.8]], row: {count: 3, step: [0, 0, -2.4]}}
  - {name: arms, if: arms, prism: [[-4, legs], [-3, legs], [-3, legs + 3.2], [4, legs + 3.2], [4, legs + 4], [-4, legs + 4]], x: [3, 4], mirror: x}
