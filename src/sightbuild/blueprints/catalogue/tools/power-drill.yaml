name: power drill
also: [drill, electric drill]
colors: {body: yellow, grip: black, metal: light bluish grey}
parts:
  - {name: battery, color: grip, box: [3, [-3, 6], [0, 2.4]]}
  - {name: foot, color: body, box: [2, [-2, 6], [2.4, 3.6]]}
  - {name: handle, color: body, box: [1, [1, 5], [3.6, 10.4]], lean: [0, -1]}
  - {name: rubber, paint: grip, only: handle, box: [2, [3, 6], [4, 9.6]]}
  - {name: body, color: body, box: [2, [-4, 7], [10, 14.8]], round: 1}
  - {name: back, paint: grip, only: body, box: [3, [6, 8], [10, 15]]}
  - {name: chuck, color: grip, cylinder: [2, [-8, -3], [10.6, 14.2]], axis: -y, taper: 0.6}
  - {name: bit, color: metal, box: [[0, 1], [-14, -7], [12, 12.8]]}
  - {name: trigger, color: red, box: [1, [-1, 1], [8.4, 10]]}
  - {name: vents, color: grip, dot: [2, 2.5, 12.4], size: [1, 1.6], from: right, copies: [[0, 2, 0]], mirror: x}
