name: nativity
also: [nativity scene, manger]
colors: {stable: reddish brown, straw: yellow, star: yellow, skin: medium nougat}
parts:
  - {name: floor, color: tan, box: [9, [-6, 4], [0, 0.8]]}
  - {name: wall, prism: [[-8, 0.8], [8, 0.8], [8, 9.6], [0, 14.4], [-8, 9.6]], y: [2, 4]}
  - {name: posts, box: [[7, 8], [-1, 4], [0.8, 9.6]], mirror: x}
  - {name: roof, color: dark tan, prism: [[9, 8.4], [9, 9.6], [0, 15.2], [0, 13.2]], y: [-1, 4], mirror: x}
  - {name: star, color: star, prism: [[0, 20.4], [1, 18.4], [3, 18.4], [1.4, 16.8], [2, 14.4], [-2, 14.4], [-1.4, 16.8], [-3, 18.4], [-1, 18.4]], y: [0, 2]}
  - {name: crib, color: straw, box: [2, [-5, -2], [0.8, 2.4]]}
  - {name: baby, color: white, box: [[-1, 2], [-4, -2], [2.4, 3.6]]}
  - {name: face, color: skin, box: [[-2, -1], [-4, -2], [2.4, 3.6]]}
  - {name: robes, color: [blue, dark green], box: [[-6, -3], [-3, 0], [0.8, 5.6]], copies: [[9, 0, 0]]}
  - {name: heads, color: skin, box: [[3, 6], [-3, 0], [5.6, 8]], mirror: x}
  - {name: veils, color: [white, dark brown], box: [[-6, -3], [-3, 0], [8, 8.4]], copies: [[9, 0, 0]]}
  - {name: dots, picture: [k.k], key: {k: black}, at: [4.5, -3, 7.2], mirror: x}
