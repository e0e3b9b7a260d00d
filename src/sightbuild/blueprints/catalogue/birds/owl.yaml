name: owl
also: [owlet]
near: [barn owl]
colors: {feathers: [reddish brown, white, dark bluish grey], wings: [dark brown, light bluish grey, black], breast: [tan, white, light bluish grey], face: white, eyes: yellow, pupils: black, beak: orange, branch: dark tan, leaves: green}
features: {ears: usually, branch: on}
numbers: {ears: [2.4, 1.6, 3.6]}
places: {head: [0, 0, 14.4, 8]}
parts:
  - {name: branch, if: branch, color: branch, box: [7, 2, [0, 1.2]]}
  - {name: leaves, if: branch, color: leaves, box: [[5, 8], [-3, 0], [1.2, 1.6]]}
  - {name: body, box: [4, 3, [branch * 0.8, 10]], round: 2}
  - {name: breast, paint: breast, only: body, ball: [3, [-6, 0], [1.2, 9.6]]}
  - {name: wings, color: wings, prism: [[3, 2.4], [4, 2.4], [6, 4.8], [6, 7.2], [4, 9.6], [3, 9.6]], y: 2, mirror: x}
  - {name: head, box: [5, 3, [8, 14.4]], round: 1}
  - {name: ears, if: ears, color: wings, wedge: [[2, 5], [-2, 0], [14, 14.4 + ears]], high: right, mirror: x}
  - {name: feet, color: beak, box: [[1, 3], [-4, -1], [branch * 1.2, branch * 1.2 + 0.8]], mirror: x}
  - {name: beak, color: beak, wedge: [1, [-4, -2], [8.4, 10.4]]}
  - {name: eyes, picture: [.www., wyyyw, wykyw, wyyyw, .www.], key: {w: face, y: eyes, k: pupils}, at: [2.5, -3, 11.6], mirror: x}
  - {name: speckles, picture: [k..k, ...., .kk., ...., k..k], key: {k: wings}, size: [1, 0.8], at: [0, -3, 5.2]}
