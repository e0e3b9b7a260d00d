name: corn
also: [corn on the cob, sweetcorn, maize]
colors: {cob: yellow, kernels: bright light orange, husk: green}
parts:
  - {name: cob, turned: [[2.4, 0], [3, 3.6], [3, 12], [1.4, 16.8]]}
  - {name: kernels, paint: kernels, stripes: {axis: z, every: 2.4, width: 0.4}}
  - {name: husk, color: husk, prism: [[0, 0], [3, 0], [4, 3.6], [6, 10.8], [4, 9.6], [2, 6], [0, 2.4]], y: 3, mirror: x}
