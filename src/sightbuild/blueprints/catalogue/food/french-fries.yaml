name: french fries
also: [fries, chips]
colors: {carton: [red, blue], fries: yellow, browned: bright light orange, badge: white}
parts:
  - {name: carton, box: [4, 3, [0, 8.4]], taper: [1.25, 1]}
  - {name: fries, color: [fries, browned, fries], box: [[-4, -3], [-2, -1], [8.4, 11.6 + 1.2 * (i - 2 * whole(i / 2))]], row: {count: 4, step: [2, 0, 0]}}
  - {name: middle fries, color: fries, box: [[-3, -2], [-1, 1], [8.4, 14.4 - 1.2 * (i - 2 * whole(i / 2))]], row: {count: 4, step: [2, 0, 0]}}
  - {name: back fries, color: [browned, fries], box: [[-4, -3], [1, 2], [8.4, 14.4 + 1.2 * (i - 2 * whole(i / 2))]], row: {count: 4, step: [2, 0, 0]}}
  - {name: badge, color: badge, dot: [0, -3, 4.8], from: front, size: [4, 2.4]}
