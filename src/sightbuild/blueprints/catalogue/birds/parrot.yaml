name: parrot
also: [scarlet macaw]
near: [macaw]
colors: {feathers: [red, blue, bright green], shoulders: [yellow, green, yellow], wings: [blue, dark blue, green], tail: [red, blue, blue], face: white, beak: tan, eyes: black, perch: reddish brown, grass: green}
numbers: {perch: [6, 4.8, 7.2]}
places: {head: [0, -2, perch + 13.2, 4]}
parts:
  - {name: grass, color: grass, cylinder: [4, [-4, 6], [0, 0.8]]}
  - {name: perch, color: perch, parts: [{box: [1, 1, [0.8, perch]]}, {box: [5, 1, [perch - 1.2, perch]]}]}
  - {name: tail, color: tail, prism: [[1, perch + 4], [4, perch + 3], [8, 1.6], [6, 1.6], [1, perch + 1]], x: 1}
  - name: bird
    at: [0, 0, perch]
    parts:
      - {name: feet, color: eyes, box: [[1, 2], [-2, 1], [0, 1.6]], mirror: x}
      - {name: body, limb: [[0, 1, 3, 2.4], [0, -1, 6.4, 2.8]]}
      - {name: wings, color: wings, prism: [[-2, 7], [-1, 8.4], [1, 8.4], [4, 3], [5, 0], [3, 0.8], [-2, 4.4]], x: [2, 4], mirror: x}
      - {name: shoulders, paint: shoulders, only: wings, box: [5, 6, [4.8, 6.4]]}
      - {name: wing tops, paint: feathers, only: wings, box: [5, 6, [6.4, 9]]}
      - {name: head, box: [2, [-4, 1], [8, 13.2]], round: 1.2}
      - {name: beak, color: beak, prism: [[-3, 12.4], [-5, 12.4], [-7, 11], [-7, 8.8], [-6, 8.8], [-6, 10], [-3, 10]], x: 1}
      - {name: jaw, color: eyes, box: [1, [-5, -3], [8.8, 10]]}
      - {name: eyes, picture: [www, wkw, ww.], key: {w: face, k: eyes}, from: right, at: [2, -2.5, 10.8], mirror: x}
