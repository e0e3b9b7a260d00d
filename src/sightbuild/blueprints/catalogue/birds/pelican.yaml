name: pelican
like: goose
colors: {feathers: [white, light bluish grey], neck: white, wings: [white, dark bluish grey], wing tips: black, beak: orange, pouch: yellow, eyes: black}
numbers: {neck: [12.8, 12, 14]}
parts:
  - {name: wing tips, paint: wing tips, only: [wings, tail], box: [4, [2, 8], 9]}
  - {name: pouch, color: pouch, prism: [[-4, neck], [-12, neck], [-10, neck - 2.8], [-7, neck - 4], [-4, neck - 3.2]], x: 1}
  - {name: beak, color: beak, box: [1, [-13, -5], [neck, neck + 0.8]]}
