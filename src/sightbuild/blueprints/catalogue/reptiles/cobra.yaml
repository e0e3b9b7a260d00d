name: cobra
also: [king cobra]
like: snake
colors: {skin: [dark orange, black, dark green], stripes: [black, bright light orange, lime]}
numbers: {neck: [12.4, 11.2, 13.6]}
parts:
  - {name: hood, prism: [[-1, neck - 7], [-6, neck - 3.6], [-6, neck - 0.4], [-3, neck + 2], [3, neck + 2], [6, neck - 0.4], [6, neck - 3.6], [1, neck - 7]], y: [-2, 0]}
  - {name: throat, paint: belly, box: [4, [-4, -1], [neck - 5.2, neck - 1.2]]}
  - {name: bars, paint: stripes, box: [4, [-4, -1], [neck - 3.6, neck - 2.8]]}
