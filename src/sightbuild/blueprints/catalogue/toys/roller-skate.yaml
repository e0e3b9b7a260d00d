name: roller skate
also: [roller boot]
near: [rollerblade, ice skate]
colors: {boot: [white, red, medium lavender], wheels: [dark pink, black, dark turquoise], sole: dark bluish grey, trim: medium azure}
parts:
  - {name: wheels, color: wheels, cylinder: [[2, 4], [2, 6], [0, 4]], axis: x, mirror: xy}
  - {name: axles, color: sole, box: [3, [3, 5], [1.6, 4.8]], mirror: y}
  - {name: hubs, color: yellow, dot: [4, 4, 2], size: [2, 1.6], from: right, mirror: xy}
  - {name: sole, color: sole, box: [3, [-8, 7], [4.4, 5.2]]}
  - {name: boot, prism: [[-8, 5.2], [-8, 7.2], [-6, 8.4], [-2, 9.2], [0, 11.6], [0, 15.2], [7, 15.2], [7, 5.2]], x: 3}
  - {name: cuff, paint: trim, box: [3, 8, [14, 15.2]]}
  - {name: opening, cut: yes, box: [2, [1, 6], [13.2, 16]]}
  - {name: laces, color: wheels, dot: [0, -1, 10], size: [4, 0.4], from: front, row: {count: 4, step: [0, 0, 1.2]}}
  - {name: stopper, color: wheels, box: [1, [-8, -6], [2.8, 4.4]]}
