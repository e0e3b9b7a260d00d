name: beetle
also: [stag beetle]
near: [bug, insect, scarab, cockroach]
colors: {shell: [dark turquoise, dark purple, reddish brown], head: [dark blue, black, dark brown], legs: black, jaws: [dark orange, black, dark red], eyes: white}
features: {jaws: usually}
odd: x
parts:
  - {name: legs, color: legs, mirror: x, parts: [{limb: [[2, -3, 1.4, 0.7], [5.5, -4, 1.8, 0.7], [7, -7, 0.2, 0.7]]}, {limb: [[3, 1, 1.4, 0.7], [6.5, 1, 1.8, 0.7], [8, 1, 0.2, 0.7]]}, {limb: [[3, 5, 1.4, 0.7], [6, 6, 1.8, 0.7], [7, 9, 0.2, 0.7]]}]}
  - {name: shell, ball: [4.5, [-3, 9], [-1.2, 5.6]]}
  - {name: seam, paint: head, only: shell, box: [0.5, 10, 7]}
  - {name: thorax, color: head, box: [3.5, [-5, -1], [0, 4.4]], round: 1.2}
  - {name: head, color: legs, box: [2.5, [-8, -4], [0, 3.2]], round: 0.6}
  - {name: jaws, if: jaws, color: jaws, prism: [[1.5, -7], [3.5, -7], [4.5, -11], [2.5, -14], [0.5, -14], [2.5, -11]], z: [1.6, 2.8], mirror: x}
  - {name: eyes, color: eyes, dot: [1, -8, 2], from: front, mirror: x}
