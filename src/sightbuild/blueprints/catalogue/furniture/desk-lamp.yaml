name: desk lamp
also: [reading lamp]
colors: {shade: [red, blue, black], arm: light bluish grey, joints: black, bulb: yellow}
parts:
  - {name: base, cylinder: [4, [-5, 4], [0, 1.2]]}
  - {name: arm, color: arm, prism: [[0, 1.2], [2, 1.2], [5, 8.4], [-1, 15.6], [-3, 15.6], [-3, 14.4], [-2, 14.4], [3, 8.4]], x: 1}
  - {name: joints, color: joints, box: [2, [3, 5], [7.6, 9.2]]}
  - {name: shade, cylinder: [3, [-7, -1], [10.8, 14.4]], taper: 0.45}
  - {name: cap, box: [1, [-5, -2], [14.4, 16]]}
  - {name: bulb, color: bulb, box: [1, [-5, -3], [9.6, 10.8]]}
