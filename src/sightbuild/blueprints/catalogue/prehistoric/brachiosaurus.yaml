name: brachiosaurus
also: [brachiosaur, sauropod, long neck, long-necked dinosaur, long neck dinosaur, long necked dinosaur]
colors: {skin: [medium blue, sand green, green, dark tan], belly: [bright light blue, tan, lime, tan], spots: [dark blue, dark green, dark green, reddish brown], toes: white, eyes: black}
numbers: {neck: [11.2, 8.8, 12.4], top: 9.6 + neck}
features: {spots: usually}
places: {head: [0, -7, top + 2, 4], back: [0, 1, 9.6, 5]}
parts:
  - {name: body, box: [3, [-5, 6], [3.6, 9.6]], round: 2.2}
  - {name: neck, prism: [[-5, 5.2], [0, 9.2], [-3, 12], [-5, top], [-8, top], [-7, 10]], x: 1}
  - {name: neck, prism: [[-5, 5.2], [0, 9.2], [-4, 12], [-6, 10]], x: 2}
  - {name: tail, prism: [[4, 9.2], [9, 5.6], [14, 4.4], [14, 3.6], [8, 3.6], [4, 4.8]], x: 1}
  - {name: legs, box: [[1, 3], [-5, -2], [0, 6]], copies: [[0, 7, 0]], mirror: x}
  - {name: belly, paint: belly, only: [body, neck], prism: [[-9, top], [-7, top], [-6, 10], [-3, 4.8], [6, 4.4], [6, 3], [-9, 3]], x: 3}
  - {name: spots, if: spots, paint: spots, only: body, box: [3, 6, [6.4, 10]], spots: {every: 3, size: 1.8}}
  - {name: toes, color: toes, dot: [2, -5, 0.4], from: front, size: [2, 0.8], mirror: x}
  - name: head
    at: [0, -7, top]
    parts:
      - {name: skull, prism: [[2, -1.2], [2, 0.8], [1, 2], [-1, 2], [-2, 0.8], [-4, 0.4], [-4, -1.2]], x: 2}
      - {name: eyes, color: eyes, dot: [2, -0.5, 0.8], from: right, mirror: x}
      - {name: mouth, color: spots, dot: [0, -4, -0.6], from: front, size: [4, 0.4]}
