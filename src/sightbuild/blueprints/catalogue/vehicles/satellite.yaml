name: satellite
near: [space probe]
colors: {body: [bright light orange, white], panels: [dark blue, blue], frames: light bluish grey, dish: white, stand: black}
numbers: {panels: [3, 2, 3]}
parts:
  - {name: stand, color: stand, box: [3, 3, [0, 0.8]]}
  - {name: post, color: stand, box: [1, 1, [0.8, 3.6]]}
  - {name: body, box: [2, 2, [3.6, 8.4]]}
  - {name: boom, color: frames, box: [3 + 3 * panels, 1, [5.2, 6]]}
  - {name: panels, color: panels, box: [[4, 6], 4, [6, 6.8]], row: {count: panels, step: [3, 0, 0]}, mirror: x}
  - {name: dish, color: dish, turned: [[1, 8.4], [1, 9.6], [3.4, 11.6], [2.4, 11.6], [0, 10.4]]}
  - {name: aerial, color: frames, box: [1, 1, [9.6, 13.2]], taper: 0.5}
