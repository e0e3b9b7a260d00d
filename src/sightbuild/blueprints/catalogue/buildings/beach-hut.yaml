name: beach hut
like: shed
colors: {walls: [medium azure, bright pink], planks: white, roof: red, door: yellow, grass: tan}
parts:
  - {name: planks, paint: planks, only: walls, stripes: {axis: z, every: 2.4, width: 1.2}}
