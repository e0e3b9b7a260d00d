name: gorilla
also: [silverback]
colors: {fur: [black, dark brown], skin: [dark bluish grey, dark tan], back: light bluish grey, eyes: white, nose: black}
numbers: {shoulders: [12, 10.8, 13.2]}
places: {head: [0, -4, shoulders + 4, 4], back: [0, 2, shoulders - 2, 5], hand: [5, -5, 2, 8]}
parts:
  - {name: body, prism: [[-4, 5.6], [0, 4], [6, 3.6], [6, 7.6], [0, shoulders], [-4, shoulders]], x: 4}
  - {name: silver back, paint: back, only: body, box: [4, [1, 5], [6.4, shoulders]]}
  - {name: chest, paint: skin, only: body, box: [3, [-4, -3], [6, shoulders - 2.4]]}
  - {name: arms, prism: [[3, shoulders], [5, shoulders], [7, shoulders - 2.4], [7, 0], [4, 0], [4, shoulders - 4], [3, shoulders - 4]], y: [-4, 0], mirror: x}
  - {name: hands, color: skin, box: [[3, 7], [-5, -1], [0, 1.6]], mirror: x}
  - {name: legs, box: [[1, 4], [3, 6], [0, 5]], mirror: x}
  - {name: feet, color: skin, box: [[1, 4], [1, 5], [0, 0.8]], mirror: x}
  - name: head
    at: [0, -4, shoulders]
    parts:
      - {name: skull, prism: [[-3, -2.8], [3, -2.8], [3, 2], [1, 4], [-1, 4], [-3, 2]], y: [-2, 2]}
      - {name: face, paint: skin, only: skull, box: [2, [-2, -1], [-2.8, 1.6]]}
      - {name: snout, color: skin, box: [2, [-4, -1], [-2.8, 0]], round: 0.7}
      - {name: brow, box: [2, [-3, -1], [1.6, 2]]}
      - {name: nose, color: nose, dot: [0, -4, -0.6], from: front, size: [2, 0.4]}
      - {name: mouth, color: nose, dot: [0, -4, -1.8], from: front, size: [4, 0.4]}
      - {name: eyes, picture: [ek..ke], key: {e: eyes, k: nose}, at: [0, -2, 0.8]}
