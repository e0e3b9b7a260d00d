name: trash can
also: [bin, dustbin, rubbish bin, garbage can, wheelie bin]
near: [recycling bin]
colors: {bin: [green, blue, dark bluish grey], lid: [dark green, dark blue, yellow], wheels: black, label: white}
parts:
  - {name: bin, box: [3, 3, [0, 10.8]]}
  - {name: shoulder, box: [4, 4, [3.6, 10.8]], taper: 0.75, turn: {x: 180}}
  - {name: inside, cut: yes, box: [2, 2, [1.2, 9.6]]}
  - {name: lid, color: lid, box: [4, [-5, 5], [10.8, 11.6]]}
  - {name: lid top, color: lid, box: [3, 3, [11.6, 12]]}
  - {name: handle, color: wheels, box: [3, [4, 6], [10, 10.8]]}
  - {name: wheels, color: wheels, cylinder: [[2, 4], [1, 5], [0, 3.6]], axis: x, mirror: x}
  - {name: label, paint: label, box: [1, [-4, -2], [7.2, 9.6]]}
