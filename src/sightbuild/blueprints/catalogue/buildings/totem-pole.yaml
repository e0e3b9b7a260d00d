name: totem pole
also: [totem]
colors: {wood: reddish brown, bottom: [red, blue, dark orange], middle: [dark turquoise, red, green], beak: yellow, wings: white, eyes: white, pupils: black}
parts:
  - {name: ground, color: green, box: [4, 4, [0, 0.8]]}
  - {name: pole, color: [bottom, middle, wood], box: [3, 2, [0.8, 6.4]], row: {count: 3, step: [0, 0, 5.6]}}
  - {name: faces, picture: [kk..kk, wk..kw, ......, ......, kwwwwk, kkkkkk], key: {k: pupils, w: eyes}, at: [0, -2, 3.6], row: {count: 2, step: [0, 0, 5.6]}}
  - {name: eyes, picture: [ww..ww, wk..kw], key: {k: pupils, w: eyes}, at: [0, -2, 16]}
  - {name: beak, color: beak, wedge: [1, [-5, -1], [13.2, 15.2]]}
  - {name: wings, color: wings, prism: [[2, 11.6], [6, 12], [9, 14.4], [9, 15.6], [2, 15.6]], y: [0, 2], mirror: x}
  - {name: feathers, paint: bottom, only: wings, stripes: {axis: z, every: 2.4, width: 1.2}}
  - {name: ears, color: pupils, box: [[2, 3], 1, [17.6, 19.2]], mirror: x}
