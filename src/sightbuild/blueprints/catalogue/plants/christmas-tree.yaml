name: Christmas tree
also: [xmas tree, holiday tree]
colors: {leaves: [green, dark green, white], trunk: reddish brown, star: yellow, baubles: [red, bright light orange, blue], lights: [yellow, white, red], presents: red, ribbon: white, parcel: blue}
features: {star: on, baubles: on, presents: usually}
parts:
  - {name: stand, color: ribbon, box: [6, 6, [0, 0.4]]}
  - {name: trunk, color: trunk, box: [2, 2, [0, 3.2]]}
  - {name: leaves, cylinder: [6.4 - i * 1.3, 6.4 - i * 1.3, [2.8, 6.4]], taper: 0.55 - i * 0.05, row: {count: 4, step: [0, 0, 3.6]}}
  - {name: star, if: star, color: star, prism: [[0, 2.8], [0.9, 0.8], [3, 0.8], [1.3, -0.6], [2, -2.4], [0, -1.6], [-2, -2.4], [-1.3, -0.6], [-3, 0.8], [-0.9, 0.8]], y: 1, at: [0, 0, 18.8]}
  - {name: baubles, if: baubles, color: baubles, parts: [{box: [[1, 2], [-6, -5], [3.2, 4.8]], copies: [[-3, 1, 3.6], [0, 2, 7.2]], ring: {count: 4}}]}
  - {name: lights, if: baubles, color: lights, parts: [{box: [[-3, -2], [-5, -4], [3.6, 5.2]], copies: [[4, 1, 3.6], [2, 3, 10.8]], ring: {count: 4}}]}
  - name: presents
    if: presents
    parts:
      - {color: presents, box: [[3, 6], [-6, -3], [0, 2]]}
      - {color: parcel, box: [[-6, -3], [-6, -3], [0, 2]]}
      - {name: ribbon, paint: lights, box: [[4, 5], [-6, -3], [0.4, 2]], mirror: x}
