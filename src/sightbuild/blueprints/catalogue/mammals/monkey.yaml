name: monkey
near: [baboon, jungle animal]
like: teddy body
colors: {fur: [reddish brown, dark brown, dark orange], belly: [light nougat, tan, tan], ears: belly, mouth: dark red, nose: dark brown, banana: yellow}
numbers: {shoulders: [8, 7.2, 9.2], tail: [9.6, 8, 11.2]}
features: {banana: usually}
places: {hand: [5, -3, 1.2, 8], mouth: [0, -4, head_z - 2.8, 6]}
parts:
  - {name: body, box: [3, 2, [-1.2, shoulders + 0.4]], round: 1}
  - {name: belly, paint: belly, only: body, box: [2, [-2, -1], [1.2, shoulders - 2]]}
  - {name: legs, color: legs, box: [[1, 3], [-5, 0], [0, 2]], mirror: x}
  - {name: feet, color: paws, box: [[1, 3], [-6, -4], [0, 2.8]], mirror: x}
  - {name: paws, color: paws, box: [[4, 6], [-3, 0], [0, 1.2]], mirror: x}
  - {name: arms, color: arms, prism: [[2, shoulders - 0.8], [4, shoulders - 0.8], [6, shoulders - 3.2], [6, 1.2], [4, 1.2], [4, shoulders - 3.6], [2, shoulders - 2.4]], y: [-2, 0], mirror: x}
  - {name: tail, limb: [[0, 1, 0.8, 0.8], [0, 5, 0.8, 0.8], [0, 6.5, 3, 0.7], [0, 6.5, tail - 1.2, 0.7], [0, 8, tail, 0.7], [0, 9.5, tail - 1.2, 0.7], [0, 9.5, tail - 2.8, 0.7]]}
  - name: head
    parts:
      - {name: snout, color: snout, box: [3, [-4, -2], [-2.8, -0.4]], round: 0.8}
      - {name: ears, color: ears, box: [[3, 6], [-1, 0], [-1.2, 1.6]], round: 0.5, mirror: x}
      - {name: nose, color: nose, dot: [0, -4, -0.6], from: front, size: [2, 0.4]}
      - {name: face, picture: [ff..ff, ffffff, f.ff.f, f.ff.f, f.ff.f, ffffff], key: {f: belly}, at: [0, -3, 0.8], size: [1, 0.4]}
      - {name: eyes, color: eyes, dot: [1.5, -3, 0.6], from: front, size: [1, 1.2], mirror: x}
      - {name: mouth, picture: [m..m, .mm.], key: {m: mouth}, at: [0, -4, -1.6], size: [1, 0.4]}
  - {name: banana, if: banana, color: banana, prism: [[-3, 1.2], [-2, 1.2], [-2, 2], [-4, 2.8], [-5, 5.6], [-6, 5.6], [-5, 2.4]], x: [4, 5]}
