name: wheelbarrow
also: [barrow]
colors: {tray: [green, red, blue], wheel: black, hub: yellow, handles: medium nougat, soil: dark brown}
features: {soil: sometimes}
places: {top: [0, 0, 4.8, 6], seat: [0, 0, 4.8, 6]}
parts:
  - {name: wheel, color: wheel, cylinder: [1, [-8, -4], [0, 3.6]], axis: x}
  - {name: hub, color: hub, box: [2, [-7, -5], [1.2, 2.4]]}
  - {name: fork, color: handles, box: [[1, 2], [-7, -4], [2.4, 4.4]], mirror: x}
  - {name: handles, color: handles, box: [[2, 3], [-5, 11], [3.6, 4.4]], mirror: x}
  - {name: legs, color: wheel, box: [[2, 3], [3, 4], [0, 3.6]], mirror: x}
  - {name: tray, prism: [[-5, 3.6], [4, 3.6], [5, 7.2], [-8, 7.2]], x: 4}
  - {name: inside, cut: yes, box: [3, [-5, 3], [4.8, 8]]}
  - {name: soil, if: soil, color: soil, box: [3, [-5, 3], [4.8, 7.6]]}
  - {name: grips, paint: wheel, box: [3, [9, 11], [3.6, 4.4]]}
