name: diamond
also: [gem, jewel, gemstone]
colors: {gem: [medium azure, red, bright green], facets: [bright light blue, dark pink, lime], shine: white, stand: [black, bright light orange]}
parts:
  - {name: stand, color: stand, box: [3, 3, [0, 0.8]]}
  - {name: gem, turned: [[1.4, 0.8], [7, 8], [7, 8.4], [4, 12]], sides: 8}
  - {name: facets, paint: facets, only: gem, box: [8, 8, [8, 12]]}
  - {name: shine, paint: shine, only: gem, box: [[-3, -1], [-7, -3], [8.4, 10.8]]}
