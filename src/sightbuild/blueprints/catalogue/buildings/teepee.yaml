name: teepee
also: [tepee, tipi]
colors: {hide: [tan, white, medium nougat], bands: [red, blue, dark turquoise], door: dark brown, poles: reddish brown, grass: green}
parts:
  - {name: grass, color: grass, cylinder: [7, 7, [0, 0.8]]}
  - {name: cover, turned: [[6, 0.8], [1, 14], [0, 14]]}
  - {name: bands, paint: bands, box: [7, 7, [2, 3.2]], copies: [[0, 0, 7.2]]}
  - {name: door, paint: door, only: cover, prism: [[-2.4, 0.8], [2.4, 0.8], [0, 8]], y: [-7, -2]}
  - {name: poles, color: poles, prism: [[0, 13.2], [1, 13.2], [3, 16.8], [1.6, 16.8], [0, 14.4]], y: 1, mirror: x}
