name: ball
also: [beach ball]
near: [sphere]
colors: {ball: [red, blue, green], stripes: white, top: yellow}
places: {grip: [0, 0, 4]}
parts:
  - {name: ball, ball: [5, 5, [-0.4, 9.6]]}
  - {name: stripes, paint: stripes, ball: [6, 6, [-1, 11]], stripes: {around: 4}}
  - {name: top, paint: top, box: [2, 2, [8.8, 9.6]]}
