name: fly
also: [housefly, house fly, bluebottle]
near: [firefly, mosquito]
like: bee
drop: [sting, face, mouth, antennae, stripes]
colors: {body: [dark bluish grey, dark turquoise], wings: [bright light blue, white], eyes: red}
parts:
  - {name: legs, color: legs, prism: [[2, 2], [4, 2], [5, 0], [6, 0], [5, 3.2], [2, 3.2]], y: [-3, -2], row: {count: 3, step: [0, 3, 0]}, mirror: x}
  - {name: body, ball: [3, [-5, 7], [1.2, 7.2]]}
  - {name: wings, if: wings, color: wings, prism: [[0, -2], [3, -2], [7, 4], [7, 8], [4, 9], [1, 4]], z: [6.8, 7.6], mirror: x}
  - {name: eyes, color: eyes, box: [[1, 4], [-9, -5], [4, 8]], round: 1, mirror: x}
