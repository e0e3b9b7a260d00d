name: armadillo
like: low body
main: shell
colors: {shell: [dark tan, dark bluish grey, medium nougat], bands: [reddish brown, light bluish grey, reddish brown], coat: light nougat, tail: shell}
numbers: {width: 4, depth: [6.4, 5.6, 7.2], neck: -4, reach: 1, snout: 4}
places: {head: [0, head_y, head_z + 1.6, 4]}
drop: [belly]
parts:
  - {name: body, color: shell, box: [4, 6, [legs - 3, back]], round: 3.6}
  - {name: legs, color: legs, box: [[1, 3], [2, 4], [0, legs + 0.4]], mirror: xy}
  - {name: feet, color: feet, box: [[1, 3], [-5, -2], [0, 0.8]], copies: [[0, 6, 0]], mirror: x}
  - {name: tail, color: tail, prism: [[4, 4.8], [8, 3.2], [12, 2.4], [12, 1.6], [4, 1.6]], x: 1}
  - {name: underside, cut: yes, only: body, box: [5, 7, [-2, legs]]}
  - {name: bands, paint: bands, only: body, box: [4, [-3, 4], [0, 10]], stripes: {axis: y, every: 2, width: 1}}
  - name: head
    color: coat
    parts:
      - {name: skull, box: [2, [-2, 3], 1.6], round: 0.7}
      - {name: snout, color: snout, prism: [[-1, 0.4], [-2, 0.4], [-6, -0.8], [-6, -1.6], [-1, -1.6]], x: 1}
      - {name: ears, color: ears, box: [[1, 2], [-1, 0], [1.2, 4]], mirror: x}
      - {name: eyes, color: eyes, dot: [1.5, -2, 0.4], from: front, mirror: x}
