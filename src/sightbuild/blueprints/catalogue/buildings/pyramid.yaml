name: pyramid
also: [egyptian pyramid, great pyramid]
colors: {stone: [tan, bright light orange, white], sand: dark tan, capstone: bright light orange, door: dark brown}
numbers: {width: [8, 7, 9]}
features: {door: usually}
places: {top: [0, 0, 0.8 + width * 1.2, 2]}
parts:
  - {name: sand, color: sand, box: [width + 1, width + 1, [0, 0.8]]}
  - {name: stone, box: [width, width, [0.8, 0.8 + width * 1.2]], taper: 0}
  - {name: capstone, paint: capstone, box: [3, 3, [width * 1.2 - 1.6, 14]]}
  - {name: door, if: door, paint: door, box: [1, [-width, 2 - width], [0.8, 3.2]]}
