name: fridge
also: [refrigerator, fridge freezer]
near: [freezer]
colors: {body: [white, red, medium azure], handles: light bluish grey, seal: dark bluish grey}
numbers: {height: [18, 15.6, 19.2]}
features: {magnets: usually}
places: {top: [0, 0, height, 6]}
parts:
  - {name: plinth, color: seal, box: [4, [-3, 4], [0, 1.2]]}
  - {name: body, box: [4, 4, [1.2, height]]}
  - {name: inside, cut: yes, box: [3, 3, [1.2, height - 1.2]]}
  - {name: seal, paint: seal, box: [4, [-4, -3], [height - 6.4, height - 6]]}
  - {name: handles, color: handles, box: [[-3, -2], [-5, -3], [height - 12, height - 7.2]]}
  - {name: handles, color: handles, box: [[-3, -2], [-5, -3], [height - 4.8, height - 2.4]]}
  - {name: magnets, if: magnets, picture: [r.., ..., ..b, ..., ..., .y.], key: {r: red, b: blue, y: yellow}, at: [1.5, -4, height - 6], size: [1, 1.2]}
