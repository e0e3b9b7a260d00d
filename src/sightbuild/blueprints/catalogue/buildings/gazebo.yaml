name: gazebo
also: [bandstand]
near: [pavilion, pergola]
colors: {posts: white, roof: [dark green, dark red], floor: medium nougat}
parts:
  - {name: floor, color: floor, cylinder: [7, 7, [0, 1.2]], sides: 8}
  - {name: posts, box: [[2, 3], [5, 6], [1.2, 9.6]], copies: [[3, -3, 0]], mirror: xy}
  - {name: rails, box: [[5, 6], 3, [1.2, 3.6]], mirror: x}
  - {name: roof, color: roof, cone: [8, 8, [9.6, 14.4]], sides: 8}
  - {name: finial, box: [1, 1, [13.2, 15.6]]}
