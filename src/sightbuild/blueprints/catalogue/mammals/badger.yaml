name: badger
like: low body
colors: {coat: [light bluish grey, dark bluish grey], legs: black, face: white, snout: face, ears: face, bands: black, eyes: white}
numbers: {width: 4, length: [12, 12, 13], neck: -2.4, snout: 4, reach: 1}
parts:
  - {name: tail, color: tail, prism: [[4, back - 2], [9, legs + 1.2], [9, legs + 0.4], [4, legs + 1.2]], x: 1}
  - name: head
    parts:
      - {name: skull, color: face, prism: [[3, 2.4], [-1, 2.4], [-4, 0], [-4, -2], [3, -2.4]], x: 3}
      - {name: snout, color: snout, prism: [[-3, 0.4], [-6, -0.8], [-6, -2], [-3, -2]], x: 1}
      - {name: bands, paint: bands, only: skull, prism: [[3, 2.4], [-4, 2.4], [-4, -1.2], [3, 0.4]], x: [1, 3], mirror: x}
      - {name: eyes, color: eyes, dot: [3, -1.5, 0.6], from: right, size: [1, 0.4], mirror: x}
