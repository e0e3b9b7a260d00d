name: ankylosaurus
also: [ankylosaur]
colors: {armour: [reddish brown, dark green, dark bluish grey], skin: [medium nougat, olive green, sand green], spikes: [tan, tan, white], club: spikes, eyes: black}
numbers: {tail: [13, 12, 14]}
places: {head: [0, -8, 5.2, 4], back: [0, 0, 7.6, 4]}
parts:
  - {name: spikes, color: spikes, prism: [[3, 2.8], [7, 3.6], [7, 4], [3, 4.8]], y: [-4, -3], row: {count: 4, step: [0, 2, 0]}, mirror: x}
  - {name: studs, color: spikes, box: [[1, 2], [-4, -3], [5, 8.4]], row: {count: 4, step: [0, 2, 0]}, mirror: x}
  - {name: body, box: [4, [-6, 6], [2, 7.2]], round: 2.2}
  - {name: belly, paint: skin, only: body, box: [4, 6, [2, 3.2]]}
  - {name: legs, color: skin, box: [[2, 4], [-5, -2], [0, 3.2]], copies: [[0, 6, 0]], mirror: x}
  - {name: tail, color: skin, prism: [[4, 5.6], [8, 4.4], [tail, 4.4], [tail, 3.2], [4, 2.8]], x: 1}
  - {name: club, color: club, box: [2, [tail - 1, tail + 2], [2.8, 5.2]], round: 0.9}
  - name: head
    at: [0, -8, 3.6]
    parts:
      - {name: skull, color: skin, prism: [[3, -1.6], [3, 1.6], [-1, 1.6], [-3, 0], [-3, -1.6]], x: 2}
      - {name: horns, color: spikes, box: [[1, 3], [0, 1], [1.2, 2]], mirror: x}
      - {name: eyes, color: eyes, dot: [2, -0.5, 0.4], from: right, mirror: x}
