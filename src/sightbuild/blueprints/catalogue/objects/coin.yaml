name: coin
also: [gold coin]
near: [money, penny]
colors: {gold: [bright light orange, light bluish grey], face: yellow, stand: black}
parts:
  - {name: stand, color: stand, box: [4, 3, [0, 0.8]]}
  - {name: gold, cylinder: [7, 1, [0.4, 14.4]], axis: y}
  - {name: face, paint: face, cylinder: [5.4, 1, [2, 12.8]], axis: y}
  - {name: figure, picture: [.gg., ggg., .gg., .gg., gggg], key: {g: gold}, at: [0, -1, 7.4], size: [1, 1.2]}
