name: armchair
also: [easy chair]
near: [recliner]
colors: {fabric: [dark red, dark green, blue], cushions: [red, green, medium blue], legs: reddish brown, pillow: yellow}
numbers: {width: 3, back: [10.8, 9.6, 12]}
features: {pillow: usually}
places: {seat: [0, -1, 4.8, 6], top: [0, -1, 4.8, 6]}
parts:
  - {name: legs, color: legs, box: [[width, width + 2], [2, 4], [0, 1.2]], mirror: xy}
  - {name: frame, box: [width + 2, 4, [1.2, 3.6]]}
  - {name: arms, box: [[width, width + 2], 4, [3.6, 6.8]], mirror: x}
  - {name: back, prism: [[-width - 2, 3.6], [width + 2, 3.6], [width + 2, back - 1.2], [width + 1, back], [-width - 1, back], [-width - 2, back - 1.2]], y: [2, 4]}
  - {name: seat, color: cushions, box: [width, [-5, 2], [3.6, 4.8]]}
  - {name: cushions, color: cushions, prism: [[1, 4.8], [2, 4.8], [2, back - 0.8], [1, back - 2]], x: width}
  - {name: pillow, if: pillow, color: pillow, prism: [[-1, 4.8], [1, 4.8], [1, 7.2], [0, 7.2], [-1, 6]], x: [width - 4, width - 1]}
