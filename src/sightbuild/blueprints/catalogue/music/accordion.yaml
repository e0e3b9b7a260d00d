name: accordion
colors: {case: [red, blue, black], bellows: white, folds: black, keys: white, sharps: black}
parts:
  - {name: ends, box: [[4, 8], 3, [0, 9.6]], mirror: x}
  - {name: bellows, color: bellows, box: [4, 2, [0, 8.4]]}
  - {name: folds, color: folds, box: [[-3, -2], 3, [0, 9.2]], row: {count: 3, step: [2, 0, 0]}}
  - {name: keys, picture: [www, kkw, www, kkw, www, www, kkw, www, kkw, www], key: {w: keys, k: sharps}, at: [6.5, -3, 4.8]}
  - {name: buttons, picture: [w., .w, w., .w, w., .w], key: {w: keys}, at: [-6, -3, 4.8]}
