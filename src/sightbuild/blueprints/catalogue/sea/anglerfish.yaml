name: anglerfish
also: [angler fish]
like: fish body
colors: {skin: [dark blue, dark brown], fins: dark purple, eyes: white, teeth: white, lure: yellow}
numbers: {width: 4, length: 10, depth: 9, fin: 1.2}
parts:
  - {name: mouth, picture: [tmtmmtmt, mmmmmmmm, mtmttmtm], key: {m: mouth, t: teeth}, at: [0, -5, mid - 1], size: [0.75, 0.8]}
  - {name: eyes, color: eyes, dot: [2.5, -4, mid + 2], from: front, size: [1, 1.2], mirror: x}
  - {name: rod, color: fins, prism: [[-2, mid + 3], [-2, mid + 7.6], [-8, mid + 7.6], [-8, mid + 6.4], [-3, mid + 6.4], [-3, mid + 3]], x: 1}
  - {name: lure, color: lure, box: [1, [-9, -7], [mid + 4.8, mid + 7.2]]}
