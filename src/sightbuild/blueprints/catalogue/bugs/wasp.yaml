name: wasp
near: [hornet]
like: bee
colors: {body: yellow, wings: bright light blue}
parts:
  - {name: body, prism: [[-5, 2], [-1, 2], [0, 3.6], [1, 2], [5, 2], [8, 4], [8, 5.2], [5, 7.2], [1, 7.2], [0, 5.6], [-1, 8], [-5, 8]], x: 3}
