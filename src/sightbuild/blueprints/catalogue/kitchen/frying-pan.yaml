name: frying pan
also: [skillet, pan]
colors: {pan: [black, red], handle: reddish brown, egg: white, yolk: yellow}
features: {egg: usually}
places: {grip: [10, 0, 2]}
parts:
  - {name: pan, cylinder: [6, 6, [0, 2.4]]}
  - {name: inside, cut: yes, cylinder: [5, 5, [1.2, 3]]}
  - {name: handle, color: handle, box: [[5, 14], 1, [1.2, 2.4]]}
  - {name: egg, if: egg, color: egg, cylinder: [3, 3, [1.2, 1.6]]}
  - {name: yolk, if: egg, color: yolk, box: [1, 1, [1.6, 2.4]]}
