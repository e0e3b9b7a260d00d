name: zoo
near: [safari park]
colors: {gate: [green, red], sign: yellow, grass: lime, fence: reddish brown, path: tan}
parts:
  - {name: grass, color: grass, box: [16, [-10, 10], [0, 0.8]]}
  - {name: path, paint: path, box: [[-13, -3], [-10, 0], [0.4, 0.8]]}
  - {name: gate, box: [[-15, -13], [-9, -7], [0.8, 8.4]], copies: [[13, 0, 0]]}
  - {name: sign, color: sign, box: [[-15, 0], [-9, -8], [7.2, 13.2]]}
  - {name: letters, picture: [kkk.kkk.kkk, ..k.k.k.k.k, .k..k.k.k.k, k...k.k.k.k, kkk.kkk.kkk], key: {k: black}, at: [-7.5, -9, 10.2]}
  - {name: fence, color: fence, box: [[1, 2], [-9, -8], [0.8, 3.2]], row: {count: 8, step: [2, 0, 0]}}
  - {name: rail, color: fence, box: [[0, 16], [-9, -8], [3.2, 3.6]]}
  - {name: giraffe, use: giraffe, scale: 0.75, at: [1, 4, 0.8]}
  - {name: elephant, use: elephant, scale: 0.6, at: [10, 2, 0.8]}
