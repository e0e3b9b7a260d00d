name: dump truck
also: [tipper, tipper truck, dumper]
like: lorry body
main: cab
colors: {lights: white, cab: [yellow, orange, blue], skip: [yellow, orange, red], load: [reddish brown, dark bluish grey]}
numbers: {wheels: 3}
features: {load: usually}
places: {back: [0, 4, 6, 8]}
parts:
  - {name: ram, color: chassis, box: [3, [back + 2, end - 2], [3.6, 4.8]]}
  - {name: skip, color: skip, prism: [[back + 1, 4.8], [end - 1, 4.8], [end + 2, 8.4], [end + 2, 9.6], [back + 1, 9.6]], x: 5}
  - {name: shield, color: skip, box: [5, [back - 2, back + 2], [9.6, 10.4]]}
  - {name: hold, cut: yes, box: [4, [back + 2, end - 1], [6, 12]]}
  - {name: load, if: load, color: load, box: [4, [back + 2, end - 1], [6, 9.6]]}
  - {name: heap, if: load, color: load, box: [4, [back + 3, end - 1], [9.6, 12]], taper: [0.5, 0.5]}
