name: lily pad
colors: {pad: green, water: medium azure, flower: bright pink}
places: {top: [0, 0, 0.8, 12]}
parts:
  - {name: water, color: water, cylinder: [10, 10, [0, 0.4]]}
  - {name: pad, cylinder: [8, 8, [0.4, 0.8]]}
  - {name: notch, cut: yes, prism: [[0, -4], [-2, -8], [2, -8]], z: [0.4, 0.8]}
  - {name: flower, color: flower, box: [[6, 9], [-5, -2], [0.4, 1.6]]}
  - {name: middle, color: yellow, box: [[7, 8], [-4, -3], [1.6, 2]]}
