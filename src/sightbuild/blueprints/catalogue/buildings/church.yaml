name: church
also: [chapel]
near: [abbey]
odd: x
colors: {walls: [white, tan, light bluish grey], roof: [dark bluish grey, dark red, dark blue], door: reddish brown, windows: [blue, medium azure, yellow], cross: bright light orange, grass: green}
numbers: {tower: [12.8, 11.6, 15.2]}
features: {cross: on}
parts:
  - {name: grass, color: grass, box: [5.5, [-9, 8], [0, 0.8]]}
  - {name: walls, box: [4.5, [-4, 7], [0.8, 6.8]]}
  - {name: inside, cut: yes, box: [3.5, [-3, 6], [0.8, 5.6]]}
  - {name: roof, color: roof, roof: [5.5, [-4, 7], [6.8, 13.4]]}
  - {name: tower, box: [2.5, [-8, -3], [0.8, tower + 1.2]]}
  - {name: spire, color: roof, box: [2.5, [-8, -3], [tower + 1.2, tower + 6]], taper: 0.2}
  - {name: cross, if: cross, color: cross, box: [0.5, [-6, -5], [tower + 6, tower + 10.4]]}
  - {name: cross, if: cross, color: cross, box: [1.5, [-6, -5], [tower + 8.4, tower + 9.2]]}
  - {name: door, paint: door, prism: [[-1.5, 0.8], [1.5, 0.8], [1.5, 4.4], [0, 6], [-1.5, 4.4]], y: [-8, -7]}
  - {name: belfry, paint: windows, box: [0.5, [-8, -3], [tower - 3.6, tower]]}
  - {name: belfry, paint: windows, box: [2.5, [-6, -5], [tower - 3.6, tower]]}
  - {name: windows, paint: windows, box: [[3.5, 4.5], [-2, -1], [2, 5.6]], row: {count: 3, step: [0, 3, 0]}, mirror: x}
