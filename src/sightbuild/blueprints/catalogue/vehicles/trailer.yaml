name: trailer
near: [cart, wagon]
colors: {body: [red, green, blue], wheels: black, hubs: yellow, drawbar: dark bluish grey, hay: bright light yellow}
features: {hay: usually}
places: {seat: [0, 1, 4.4, 6], top: [0, 1, 4.4, 6]}
parts:
  - {name: body, box: [4, [-5, 7], [3.2, 6.8]]}
  - {name: hollow, cut: yes, box: [3, [-4, 6], [4.4, 6.8]]}
  - {name: hay, if: hay, color: hay, box: [3, [2, 6], [4.4, 8.8]]}
  - {name: axle, color: drawbar, box: [3, [0, 4], [1.6, 3.2]]}
  - {name: drawbar, color: drawbar, box: [1, [-10, 0], [2, 3.2]]}
  - {name: prop, color: drawbar, box: [1, [-8, -7], [0, 2]]}
  - {name: wheels, color: wheels, cylinder: [[3, 5], [0, 4], [0, 4]], axis: x, mirror: x}
  - {name: hubs, paint: hubs, box: [[4, 5], [1, 3], [1.2, 2.8]], mirror: x}
