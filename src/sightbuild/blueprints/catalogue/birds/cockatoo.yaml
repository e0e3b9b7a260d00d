name: cockatoo
near: [cockatiel]
like: parrot
colors: {feathers: white, shoulders: white, wings: white, tail: bright light yellow, face: bright light blue, beak: dark bluish grey, crest: yellow}
parts:
  - {name: crest, color: crest, prism: [[-3, perch + 12.8], [-3, perch + 16], [-1, perch + 14.8], [1, perch + 16.4], [1, perch + 12.8]], x: 1}
