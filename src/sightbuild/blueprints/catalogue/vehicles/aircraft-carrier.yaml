name: aircraft carrier
colors: {hull: light bluish grey, deck: dark bluish grey, lines: white, planes: white, keel: dark red}
parts:
  - {name: hull, prism: [[-1, -14], [1, -14], [4, -8], [4, 13], [-4, 13], [-4, -8]], z: [0, 3.2]}
  - {name: keel, paint: keel, box: [4, 14, [0, 0.8]]}
  - {name: deck, color: deck, prism: [[-3, -14], [3, -14], [5, -7], [5, 14], [-5, 14], [-5, -7]], z: [3.2, 4]}
  - {name: lines, paint: lines, box: [[1, 2], [-12, -10], [3.6, 4]], row: {count: 6, step: [0, 4, 0]}}
  - {name: tower, box: [[-5, -2], [0, 5], [4, 8]]}
  - {name: mast, box: [[-4, -3], [2, 3], [8, 11.2]]}
  - {name: planes, color: planes, copies: [[0, 15, 0]], parts: [{box: [[-2, -1], [-8, -3], [4, 4.8]]}, {box: [[-4, 1], [-6, -5], [4, 4.8]]}]}
