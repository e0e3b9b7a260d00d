name: saucepan
also: [cooking pot]
near: [pot]
colors: {pan: [red, light bluish grey, black], lid: light bluish grey, handles: black}
parts:
  - {name: pan, cylinder: [5, 5, [0, 6]]}
  - {name: lid, color: lid, turned: [[5, 6], [5, 6.4], [2, 7.6]]}
  - {name: knob, color: handles, box: [1, 1, [7.6, 8.8]]}
  - {name: handles, color: handles, box: [[4, 7], 2, [4.4, 5.2]], mirror: x}
