name: bat
also: [fruit bat]
near: [vampire bat]
colors: {fur: [black, dark brown, dark bluish grey], wings: [dark purple, reddish brown, black], belly: [dark bluish grey, medium nougat, light bluish grey], eyes: yellow, fangs: white, inner ears: bright pink}
numbers: {wings: [12, 11, 13]}
places: {head: [0, 0, 11.2, 4]}
parts:
  - name: wings
    mirror: x
    parts:
      - {name: membrane, color: wings, prism: [[1, 2.4], [3, 4], [5, 2.8], [6, 5.6], [8, 5.6], [9, 4.4], [10, 7.2], [wings, 6.4], [wings, 8.4], [7, 11.2], [4, 7.6], [1, 6.4]], y: [0, 1]}
      - {name: wing bones, prism: [[1, 5.6], [4, 6.8], [7, 10.4], [wings, 7.6], [wings, 8.8], [7, 12], [4, 8.4], [1, 7.2]], y: [0, 1]}
  - {name: body, box: [2, 2, [0.8, 7.2]], round: 1}
  - {name: belly, paint: belly, only: body, box: [1, [-2, -1], [2, 5.6]]}
  - {name: feet, box: [[1, 2], [-3, 2], [0, 1.2]], mirror: x}
  - name: head
    at: [0, 0, 8.8]
    parts:
      - {name: skull, box: [3, 2, 2.4], round: 1}
      - {name: ears, prism: [[1, 1.6], [3, 1.6], [4, 5.6], [3, 5.6], [1, 3.2]], y: [-1, 0], mirror: x}
      - {name: inner ears, color: inner ears, dot: [2.5, -1, 3.2], from: front, size: [1, 1.6], mirror: x}
      - {name: nose, color: inner ears, dot: [0, -2, -0.2], from: front, size: [2, 0.4]}
      - {name: fangs, color: fangs, dot: [1.5, -2, -1.2], from: front, mirror: x}
      - {name: eyes, color: eyes, dot: [1.5, -2, 0.8], from: front, mirror: x}
