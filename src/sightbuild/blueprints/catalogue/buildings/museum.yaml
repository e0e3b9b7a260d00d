name: museum
near: [town hall]
like: town building body
colors: {walls: [tan, light bluish grey], columns: white, banner: dark red}
parts:
  - {name: columns, color: columns, box: [[2, 3], [-7, -6], [0.8, 9.2]], copies: [[3, 0, 0]], mirror: x}
  - {name: pediment, color: columns, prism: [[-7, 9.2], [7, 9.2], [7, 10.4], [0, 14], [-7, 10.4]], y: [-7, -3]}
  - {name: banner, color: banner, dot: [0, -7, 11.2], from: front, size: [2, 1.2]}
