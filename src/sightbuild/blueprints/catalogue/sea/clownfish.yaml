name: clownfish
also: [clown fish, anemonefish]
like: goldfish
colors: {skin: [orange, red], belly: skin, fins: skin, stripes: white, edges: black}
numbers: {depth: [4, 3.6, 4.4]}
parts:
  - name: fish
    parts:
      - {name: fin, color: fins, prism: [[-3, 0], [-3, depth], [-1, depth + 1.2], [3, depth + 0.8], [4, 0]], x: 1}
      - {name: tail, color: tail, x: 1, prism: [[4, 1.2], [8, 3.2], [10, 2], [10, -2], [8, -3.2], [4, -1.2]]}
      - {name: stripes, paint: stripes, only: [body, fin], box: [4, [-3, -2], 8], copies: [[0, 3, 0], [0, 4, 0]]}
      - {name: tail stripe, paint: stripes, box: [2, [5, 6], 3]}
      - {name: edges, paint: edges, box: [2, [9, 10], 4]}
      - {name: fin tips, paint: edges, only: flippers, box: [[4, 5], 4, 4], mirror: x}
      - {name: eyes, color: pupils, dot: [2, -4.5, 1.2], from: right, mirror: x}
