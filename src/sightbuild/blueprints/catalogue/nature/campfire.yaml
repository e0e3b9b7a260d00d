name: campfire
also: [fire, bonfire, camp fire, flame]
colors: {flames: [orange, blue], outer flames: [red, dark blue], core: [yellow, bright light blue], logs: reddish brown, log ends: tan, stones: light bluish grey, ground: dark tan}
features: {stones: usually}
numbers: {flames: [12.4, 10.8, 14.4]}
parts:
  - {name: ground, color: ground, cylinder: [8, 8, [0, 0.4]]}
  - {name: stones, if: stones, color: stones, box: [1, 1, [0.4, 1.6]], ring: {count: 12, radius: 6.6}}
  - {name: logs, color: logs, parts: [{box: [[1, 3], 5, [0.4, 2]], mirror: x}, {box: [6, [0, 2], [2, 3.6]], copies: [[0, -3, 0]]}]}
  - {name: log ends, paint: log ends, box: [[5, 6], [-3, 2], [2, 3.6]], mirror: x}
  - {name: outer flames, color: outer flames, prism: [[-3, 3.6], [-5, 6], [-4, flames - 2], [-2, 8], [0, flames + 1], [2, 8.4], [4, flames - 1.2], [5, 6], [3, 3.6]], y: 1}
  - {name: flames, prism: [[-2, 3.6], [-3, 6], [-2, 8.4], [-1, 7.2], [0, flames - 2], [3, 6], [2, 3.6]], y: 2}
  - {name: core, color: core, prism: [[-1, 3.6], [-2, 5], [0, 7.6], [2, 5], [1, 3.6]], y: 3}
