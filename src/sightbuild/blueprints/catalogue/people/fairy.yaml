name: fairy
like: princess
colors: {shirt: [lime, bright pink], skirt: [bright green, medium lavender], wings: bright light blue, wand: yellow}
features: {crown: off, wings: on}
parts:
  - {name: wings, if: wings, color: wings, prism: [[0, 9.6], [3, 7.2], [7, 6], [7, 8.4], [5, 10.8], [8, 13.2], [8, 16.8], [5, 15.6], [0, 12]], y: [1, 3], mirror: x}
  - {name: wand, color: wand, box: [[4, 5], [-4, -3], [legs + 2.8, legs + 7.2]]}
