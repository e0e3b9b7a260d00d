name: medal
colors: {metal: [bright light orange, light bluish grey, dark orange], ribbon: [blue, red, green], number: white, base: black}
parts:
  - {name: base, color: base, box: [4, 2, [0, 0.8]]}
  - {name: ribbon, color: ribbon, prism: [[0, 9.2], [2, 9.2], [6, 17.2], [3, 17.2], [0, 12]], y: 1, mirror: x}
  - {name: disc, cylinder: [5, 1, [0.4, 10.4]], axis: y}
  - {name: number, picture: [.nn., nnn., .nn., .nn., .nn., nnnn], key: {n: number}, at: [0, -1, 5.4]}
