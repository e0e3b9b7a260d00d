name: ladybug
also: [ladybird, lady bug, lady beetle]
colors: {shell: [red, yellow, orange], spots: black, head: black, legs: black, eyes: white}
features: {spots: on}
numbers: {shell: [6, 5.2, 6.8]}
odd: x
places: {head: [0, -7, 4.8, 4], back: [0, 0, shell + 1.2, 5]}
parts:
  - {name: legs, color: legs, box: [[3.5, 8.5], [-1, 0], [0, 0.8]], copies: [[-1, -3, 0], [-1, 4, 0]], mirror: x}
  - {name: belly, color: legs, cylinder: [5.5, 6, [0, 1.2]]}
  - {name: shell, turned: [[6.5, 0], [6, shell * 0.45], [4, shell * 0.85], [0, shell]], scale: [1, 1.08, 1], at: [0, 0, 1.2]}
  - {name: seam, paint: spots, only: shell, box: [0.5, 8, 9]}
  - {name: spots, if: spots, paint: spots, only: shell, cylinder: [[1.5, 3.5], [-4, -2], [2, 9]], copies: [[0, 5, 0]], mirror: x}
  - {name: side spots, if: spots, paint: spots, only: shell, box: [[4.5, 7], 1, [2.4, 5.2]], mirror: x}
  - {name: head, color: head, box: [3.5, [-9, -4], [0, 4.4]], round: 1.4}
  - {name: antennae, color: head, prism: [[-7, 3.6], [-8, 3.6], [-8, 6], [-9, 6], [-9, 6.8], [-7, 6.8]], x: [1.5, 2.5], mirror: x}
  - {name: eyes, color: eyes, dot: [2, -9, 2.6], from: front, size: [1, 1.2], mirror: x}
