name: butterfly
colors: {wings: [orange, dark azure, dark pink], lower wings: [yellow, medium azure, medium lavender], edges: [black, dark blue, dark purple], spots: white, body: black, eyes: white, leaf: green}
features: {spots: on}
numbers: {wings: [11, 10, 12]}
places: {head: [0, -1, 13.6, 2]}
parts:
  - {name: leaf, color: leaf, cylinder: [6, 3, [0, 0.8]]}
  - name: wings
    mirror: x
    parts:
      - {name: edges, color: edges, prism: [[0, 6], [3, 0.8], [6, 0.8], [8, 2.8], [8, 6], [7, 7.2], [wings - 1, 9.2], [wings, 13], [wings, 16], [wings - 3, 16], [4, 13.6], [0, 9]], y: [0, 2]}
      - {name: upper wings, paint: wings, prism: [[1, 8], [6, 8], [wings - 2, 10], [wings - 1, 14.8], [wings - 3, 14.8], [4, 12.4], [1, 9]], y: 3}
      - {name: lower wings, paint: lower wings, prism: [[1, 7.2], [1, 6], [4, 2], [6, 2], [7, 3.2], [7, 5.6], [5, 7.2]], y: 3}
      - {name: spots, if: spots, paint: spots, box: [[6, 8], 3, [11.2, 12.8]], copies: [[-2, 0, -7.6]]}
  - {name: body, color: body, box: [1, [-1, 2], [2.4, 13.6]]}
  - {name: antennae, color: body, prism: [[0, 13.2], [1, 13.2], [3, 16.4], [3, 17.2], [2, 17.2], [1, 15.2]], y: [-1, 0], mirror: x}
  - {name: eyes, color: eyes, dot: [1, -0.5, 12.4], from: right, mirror: x}
