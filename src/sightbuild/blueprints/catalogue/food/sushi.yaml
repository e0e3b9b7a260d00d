name: sushi
also: [sushi roll]
colors: {fish: [orange, red], rice: white, seaweed: dark green, board: medium nougat, filling: lime}
parts:
  - {name: board, color: board, box: [8, 5, [0, 1.2]]}
  - {name: rice, color: rice, box: [[-6, -2], 4, [1.2, 3.6]]}
  - {name: fish, box: [[-6, -2], 4, [3.6, 5.2]], round: 0.6}
  - {name: band, paint: seaweed, box: [[-6, -2], 1, [1.2, 5.2]]}
  - {name: seaweed, color: seaweed, cylinder: [[1, 7], 3, [1.2, 6]]}
  - {name: roll, paint: rice, box: [[2, 6], 2, [5.6, 6]]}
  - {name: filling, paint: filling, box: [[3, 5], 1, [5.6, 6]]}
