name: cot
also: [crib, baby bed]
colors: {wood: [white, medium nougat, bright pink], mattress: [bright light blue, white, white], blanket: [dark pink, yellow, lime], pillow: white}
places: {seat: [0, 0, 4, 6], top: [0, 0, 4, 6]}
parts:
  - {name: legs, box: [[6, 7], [3, 4], [0, 10]], mirror: xy}
  - {name: frame, box: [7, 4, [2.4, 3.2]]}
  - {name: mattress, color: mattress, box: [6, 3, [3.2, 4]]}
  - {name: blanket, color: blanket, box: [[-1, 6], 3, [4, 4.4]]}
  - {name: pillow, color: pillow, box: [[-5, -3], 2, [4, 4.8]]}
  - {name: ends, box: [[6, 7], 3, [3.2, 8.8]], mirror: x}
  - {name: bars, box: [[1, 2], [3, 4], [3.2, 8]], copies: [[3, 0, 0]], mirror: xy}
  - {name: rails, box: [7, [3, 4], [8, 8.8]], mirror: y}
