name: horse
also: [pony, stallion, mare, colt, horsey, horsie]
near: [foal]
like: hoofed body
colors: {coat: [dark orange, white, medium nougat, dark bluish grey], mane: [black, light bluish grey, tan, white], tail: mane, snout: [dark brown, light bluish grey, reddish brown, black], socks: white}
numbers: {legs: [7.2, 4.8, 7.2], neck: [4.8, 3.6, 6]}
features: {saddle: sometimes, socks: usually}
parts:
  - {name: tail, color: tail, prism: [[5, back], [7, back], [9, back - 2.4], [9, back - 7.2], [7, back - 6], [7, back - 2], [5, back - 2]], x: 0.5}
  - {name: socks, if: socks, paint: socks, only: legs, box: [3, 8, [1.2, 2.4]]}
  - {name: mane, color: mane, prism: [[-3, back - 0.4], [0, back - 0.4], [0, back + 0.4], [-3, head_z + 1.6], [-5, head_z + 2.8], [-8, head_z + 2.8], [-8, head_z + 1.6], [-5, head_z + 0.8]], x: 0.5}
