name: library
like: town building body
colors: {walls: [dark red, tan], cover: blue, pages: white}
parts:
  - {name: shelves, picture: [rbygrb, rbygrb, kkkkkk, gyrbgy, gyrbgy], key: {r: red, b: cover, y: yellow, g: green, k: pages}, at: [4, -4, 3.2], size: [0.67, 0.8], mirror: x}
  - {name: cover, color: cover, box: [5, [-2, -1], [top + 0.8, top + 7.2]]}
  - {name: pages, color: pages, prism: [[0, top + 0.8], [4, top + 0.8], [4, top + 6.8], [2, top + 6.8], [0, top + 5.6]], y: [-3, -1], mirror: x}
  - {name: lines, picture: [kk..kk, ......, kk..kk, ......, kk..kk], key: {k: black}, at: [0, -3, top + 3.6]}
