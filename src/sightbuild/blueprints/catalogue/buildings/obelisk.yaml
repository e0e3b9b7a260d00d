name: obelisk
colors: {stone: [tan, white, dark tan], tip: bright light orange, carvings: reddish brown, base: dark tan}
parts:
  - {name: base, color: base, box: [4, 4, [0, 1.2]]}
  - {name: plinth, box: [3, 3, [1.2, 3.6]]}
  - {name: shaft, box: [2, 2, [3.6, 19.2]]}
  - {name: tip, color: tip, box: [2, 2, [19.2, 22.4]], taper: 0.2}
  - {name: carvings, picture: [kk, .., k., kk, .., .k, k., .., kk, k., .., kk, .k], key: {k: carvings}, at: [0, -2, 11.6]}
