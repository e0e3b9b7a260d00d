name: microscope
colors: {frame: [white, black], tube: [black, light bluish grey], stage: dark bluish grey, slide: medium azure, knobs: light bluish grey}
parts:
  - {name: base, box: [4, 5, [0, 1.2]]}
  - {name: arm, prism: [[2, 1.2], [5, 1.2], [5, 9.6], [2, 13.2], [-1, 13.2], [-1, 10.8], [1, 10.8], [3, 8.4], [3, 3.6]], x: 1}
  - {name: stage, color: stage, box: [3, [-4, 4], [4.8, 5.6]]}
  - {name: lamp, color: knobs, box: [1, [-3, -1], [1.2, 4.8]]}
  - {name: slide, color: slide, box: [2, [-3, -1], [5.6, 6]]}
  - {name: tube, color: tube, box: [1, [-3, -1], [7.6, 14.4]]}
  - {name: turret, color: knobs, box: [2, [-4, 0], [9.2, 10.4]]}
  - {name: eyepiece, color: tube, prism: [[-3, 13.2], [0, 13.2], [2, 16.8], [0, 16.8]], x: 1}
  - {name: knobs, color: knobs, box: [2, [3, 5], [6.8, 8.4]]}
