name: gravestone
also: [tombstone, headstone, grave]
colors: {stone: [light bluish grey, dark bluish grey], letters: [black, white], grass: green, earth: dark brown, flowers: red}
parts:
  - {name: grass, color: grass, box: [7, [-7, 3], [0, 0.8]]}
  - {name: stone, prism: [[-7, 0.8], [7, 0.8], [7, 10], [5, 12.4], [2, 13.6], [-2, 13.6], [-5, 12.4], [-7, 10]], y: [0, 2]}
  - {name: earth, color: earth, box: [4, [-6, 0], [0.8, 1.6]]}
  - {name: flowers, color: flowers, box: [1, [-3, -1], [1.6, 2.4]]}
  - {name: letters, picture: [kkk..k..kkk., k.k..k..k.k., kk...k..kkk., k.k..k..k..., k.k..k..k...], key: {k: letters}, size: [1, 1.2], at: [0, 0, 7]}
