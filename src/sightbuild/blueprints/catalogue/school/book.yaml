name: book
also: [storybook, textbook]
near: [notebook]
colors: {cover: [red, blue, dark green], pages: white, text: dark bluish grey, bookmark: yellow}
places: {top: [0, 0, 2.8, 10], grip: [0, 0, 0]}
parts:
  - {name: cover, box: [10, 7, [0, 0.8]]}
  - {name: pages, color: pages, prism: [[0, 0.8], [9, 0.8], [9, 1.6], [7, 2.8], [2, 2.8], [0, 1.6]], y: 6, mirror: x}
  - {name: text, paint: text, box: [[2, 7], [-5, -4], [2.4, 2.8]], row: {count: 5, step: [0, 2, 0]}, mirror: x}
  - {name: bookmark, color: bookmark, box: [[0, 1], [-9, -5], [0.8, 1.2]]}
