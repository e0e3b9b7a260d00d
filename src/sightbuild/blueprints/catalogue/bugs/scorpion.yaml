name: scorpion
like: lobster
drop: [fan, antennae, bands]
colors: {shell: [black, dark tan, dark red], bands: [dark bluish grey, reddish brown, black], legs: [dark bluish grey, tan, black], sting: red, pupils: red}
parts:
  - {name: legs, color: legs, prism: [[1, 0.8], [1, 2], [5, 2.8], [7, 0], [6, 0], [4, 1.6]], y: [-1, 0], row: {count: 4, step: [0, 2, 0]}, mirror: x}
  - {name: body, box: [3, [-6, 7], [0, 3.2]], round: 1.4}
  - {name: tail, smooth: yes, limb: [[0, 6, 1.6, 1.5], [0, 9, 4, 1.4], [0, 9.5, 8, 1.3], [0, 7, 11.2, 1.3], [0, 3.5, 11.2, 1.4]]}
  - {name: rings, paint: bands, only: tail, stripes: {axis: z, every: 2.4, width: 0.8}}
  - {name: sting, color: sting, prism: [[3, 12], [1, 11.2], [0, 8.8], [1, 8.8], [3, 10.4]], x: 1}
  - {name: eyes, color: eyes, box: [[1, 2], [-5, -4], [2.4, 3.6]], mirror: x}
  - {name: pupils, color: pupils, box: [[1, 2], [-5, -4], [3.6, 4]], mirror: x}
