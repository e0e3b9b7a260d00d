name: Venus flytrap
also: [flytrap, venus fly trap]
colors: {plant: lime, mouth: red, teeth: white, pot: dark orange, stem: green}
parts:
  - {name: pot, color: pot, turned: [[3, 0], [4, 4], [4.6, 4], [4.6, 5.2], [0, 5.2]]}
  - {name: soil, paint: dark brown, cylinder: [3.4, 3.4, [4.8, 5.2]]}
  - {name: stem, color: stem, box: [1, [0, 2], [5.2, 12]]}
  - {name: leaves, color: stem, prism: [[1, 5.2], [4, 6], [7, 8.8], [4, 8.4], [1, 6.8]], y: [-1, 2], mirror: x}
  - {name: jaw, color: plant, ball: [5, [-6, 4], [10, 15.2]]}
  - {name: flat, cut: yes, only: jaw, box: [6, 7, [12.8, 16]]}
  - {name: tongue, paint: mouth, cylinder: [4, [-5, 3], [12.4, 12.8]]}
  - {name: upper, color: plant, prism: [[1, 12], [4, 12], [4, 15], [1, 18.6], [-3, 20], [-5, 19.6], [-5, 18.4], [1, 13.6]], x: 4}
  - {name: palate, paint: mouth, only: upper, prism: [[2, 12.8], [2, 14], [-4, 18.8], [-5, 18], [-5, 12.8]], x: 3}
  - {name: teeth, color: teeth, box: [[1, 2], [-5, -4], [12.4, 14.4]], copies: [[2, 1, 0], [3, 3, 0]], mirror: x}
  - {name: fangs, color: teeth, box: [[1, 2], [-5, -4], [16.8, 18.8]], copies: [[2, 0, 0]], mirror: x}
