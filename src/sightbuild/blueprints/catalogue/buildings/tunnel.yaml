name: tunnel
also: [train tunnel]
colors: {hill: [green, dark tan], portal: light bluish grey, road: dark bluish grey}
parts:
  - {name: hill, prism: [[-9, 0], [9, 0], [6, 7.2], [2, 10], [-2, 10], [-6, 7.2]], y: 4}
  - {name: portal, color: portal, box: [5, [4, 5], [0, 8.4]], mirror: y}
  - {name: inside, cut: yes, prism: [[-3, 0], [3, 0], [3, 4.4], [1, 6.8], [-1, 6.8], [-3, 4.4]], y: 6}
  - {name: road, color: road, box: [4, 9, [0, 0.8]]}
