name: diplodocus
near: [brontosaurus, apatosaurus]
like: brachiosaurus
colors: {skin: [bright green, medium lavender, dark tan, sand green], belly: [lime, bright pink, tan, tan], spots: [dark green, dark purple, reddish brown, dark green], eyes: black}
numbers: {neck: [4.8, 3.6, 6]}
places: {head: [0, -11, top + 2, 4]}
parts:
  - {name: neck, prism: [[-4, 4.8], [-2, 9.2], [-7, 10], [-9, top], [-12, top], [-10, 8.4]], x: 1}
  - {name: tail, prism: [[4, 9.2], [10, 6], [14, 6], [17, 8], [17, 6.8], [14, 4.8], [9, 4.4], [4, 4.8]], x: 1}
  - {name: belly, paint: belly, only: body, box: [3, 6, [3, 4.8]]}
  - {name: head, at: [0, -11, top]}
