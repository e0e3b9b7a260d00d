name: paw print
colors: {pads: [black, dark pink], board: white}
parts:
  - {name: board, color: board, box: [7, 1, [0, 13.2]]}
  - {name: foot, color: board, box: [7, 2, [0, 0.8]]}
  - {name: pads, picture: [...pp..pp..., ...pp..pp..., pp........pp, pp..pppp..pp, ...pppppp..., ..pppppppp.., ..pppppppp.., ...pp..pp...], key: {p: pads}, at: [0, -1, 7.2], size: [1, 1.2]}
