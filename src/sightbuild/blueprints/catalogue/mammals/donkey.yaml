name: donkey
also: [burro]
like: hoofed body
colors: {coat: [light bluish grey, dark tan, reddish brown], belly: white, snout: white, mane: black, tail: mane, saddle: [red, blue, green], ear tips: mane}
numbers: {legs: [4.8, 3.6, 4.8], length: 10, neck: 2.4, reach: 1, ears: [4.4, 3.6, 5.2]}
features: {saddle: usually}
parts:
  - {name: tail, color: tail, prism: [[4, back - 0.8], [6, back - 0.8], [6, back - 6], [5, back - 6], [5, back - 2], [4, back - 2]], x: 0.5}
  - {name: mane, color: mane, prism: [[-3, back - 0.4], [-1, back - 0.4], [-1, back + 0.8], [-4, head_z + 2.8], [-7, head_z + 2.8], [-7, head_z + 1.6], [-5, head_z + 0.8]], x: 0.5}
  - {name: ear tips, paint: ear tips, only: ears, box: [3, 10, [head_z + 1.2 + ears, 30]]}
