name: dog bed
also: [cat bed, pet bed, dog basket]
colors: {bed: [blue, red, reddish brown], cushion: white}
places: {seat: [0, 0, 1.6, 14], top: [0, 0, 1.6, 14]}
parts:
  - {name: bed, box: [8, 8, [0, 4]], round: 1.2}
  - {name: inside, cut: yes, box: [6, 6, [0.8, 4]]}
  - {name: gap, cut: yes, box: [4, [-8, -5], [1.6, 4]]}
  - {name: cushion, color: cushion, box: [6, 6, [0.8, 1.6]]}
