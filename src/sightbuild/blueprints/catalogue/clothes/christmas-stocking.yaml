name: christmas stocking
also: [stocking, xmas stocking]
near: [sock]
colors: {wool: [red, green, blue], cuff: white, toe: [green, red, white], present: yellow, sweets: dark pink}
parts:
  - {name: leg, prism: [[-6, 0], [3, 0], [5, 2], [5, 12], [-1, 12], [-1, 6], [-3, 4.4], [-6, 4], [-7, 2.8], [-7, 1.2]], y: 2}
  - {name: toe, paint: toe, box: [[-7, -4], 2, [0, 4.8]]}
  - {name: heel, paint: toe, box: [[2, 5], 2, [0, 3.2]]}
  - {name: cuff, color: cuff, box: [[-2, 6], 3, [11.2, 14]]}
  - {name: present, color: present, box: [[-1, 2], 1, [14, 16.4]]}
  - {name: sweets, color: [sweets, cuff], box: [[3, 5], [0, 1], [14, 14.8]], row: {count: 5, step: [0, 0, 0.8]}}
