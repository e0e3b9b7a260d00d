name: narwhal
like: whale
colors: {skin: [medium azure, light bluish grey, medium lavender], tusk: bright light yellow, twist: bright light orange, spots: [blue, dark bluish grey, dark purple]}
features: {spout: off}
parts:
  - {name: body, box: [4, [-9, 3], [-0.8, 7.2]], round: 3.2}
  - {name: spots, color: spots, dot: [2.5, -2.5, 7], from: top, copies: [[-1, 2, 0], [0, 4, 0]], mirror: x}
  - {name: tusk, color: tusk, prism: [[-6, 5.2], [-9, 5.6], [-17, 10], [-17, 10.8], [-15, 10.4], [-6, 7.2]], x: 1}
  - {name: twist, paint: twist, only: tusk, stripes: {axis: y, every: 3, width: 1}}
