name: potted plant
also: [plant, pot plant, houseplant, house plant]
colors: {leaves: [green, dark green], young leaves: [bright green, lime], pot: [dark orange, white, medium azure], soil: dark brown, flower: dark pink}
features: {flower: sometimes}
parts:
  - {name: pot, color: pot, turned: [[3, 0], [4, 4.8], [5, 4.8], [5, 6], [0, 6]]}
  - {name: soil, paint: soil, cylinder: [4, 4, [5.6, 6]]}
  - {name: stem, box: [1, 1, [6, 12]]}
  - {name: leaves, prism: [[0, 6.4], [3, 7.2], [6, 8.8], [8, 11.2], [5, 11.2], [2, 9.2], [0, 7.6]], y: 1, ring: {count: 4}}
  - {name: young leaves, color: young leaves, prism: [[0, 10.4], [3, 12], [5, 16], [2, 14.8], [0, 12]], y: 1, ring: {count: 4}}
  - {name: flower, if: flower, color: flower, turned: [[1, 12], [1, 15.6], [2.4, 17.2], [0, 17.2]]}
