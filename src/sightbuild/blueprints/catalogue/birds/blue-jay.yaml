name: blue jay
like: bird
colors: {feathers: medium blue, breast: white, wings: blue, beak: black, feet: black}
parts:
  - {name: crest, wedge: [1, [-3, 1], [legs + 9.2, legs + 11.6]], high: back}
