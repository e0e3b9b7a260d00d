name: radio
also: [boombox, stereo]
colors: {case: [red, reddish brown, light bluish grey], speakers: black, cones: light bluish grey, dial: white, handle: dark bluish grey}
parts:
  - {name: case, box: [8, 2, [0, 8.4]]}
  - {name: speakers, paint: speakers, cylinder: [[2, 7], [-2, -1], [0.8, 5.6]], axis: y, mirror: x}
  - {name: cones, color: cones, dot: [4.5, -2, 3.2], from: front, size: [1, 1.2], mirror: x}
  - {name: dial, paint: dial, box: [5, [-2, -1], [6.4, 7.6]]}
  - {name: handle, color: handle, parts: [{box: [[4, 5], 1, [8.4, 10.8]], mirror: x}, {box: [5, 1, [10.8, 11.6]]}]}
  - {name: aerial, color: cones, box: [[6, 7], [0, 1], [8.4, 14.4]]}
