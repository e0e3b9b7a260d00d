name: garage
colors: {walls: [tan, dark red], roof: [dark bluish grey, dark blue], door: white, drive: light bluish grey, car: [red, yellow], windows: bright light blue}
features: {car: on}
parts:
  - {name: drive, color: drive, box: [7, [-9, 5], [0, 0.8]]}
  - {name: walls, box: [6, [-4, 5], [0.8, 8]]}
  - {name: inside, cut: yes, box: [5, [-3, 4], [0.8, 8]]}
  - {name: roof, color: roof, roof: [7, [-4, 5], [8, 12.2]]}
  - {name: gables, paint: walls, roof: [5, [-4, 5], [8, 11]]}
  - {name: door, paint: door, box: [4, [-4, -3], [0.8, 6.8]]}
  - {name: doorway, cut: yes, box: [4, [-4, -3], [0.8, 5.6]]}
  - {name: windows, paint: windows, box: [6, [-1, 2], [3.2, 5.6]]}
  - name: car
    if: car
    parts:
      - {name: body, color: car, box: [2, [-8, 0], [1.6, 3.2]]}
      - {name: wheels, color: black, box: [[1, 3], [-7, -5], [0.8, 2.4]], copies: [[0, 4, 0]], mirror: x}
      - {name: windscreen, color: windows, prism: [[-6, 3.2], [-1, 3.2], [-1, 4.4], [-5, 4.4]], x: 2}
      - {name: car roof, color: car, box: [2, [-5, -1], [4.4, 4.8]]}
      - {name: lights, paint: white, box: [[1, 2], [-8, -7], [2.4, 2.8]], mirror: x}
