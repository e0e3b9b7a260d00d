name: seashell
also: [shell, sea shell, scallop]
near: [clam, oyster]
colors: {shell: [bright pink, tan, medium lavender], ribs: [white, dark orange, white], hinge: [dark pink, medium nougat, dark purple], pearl: white}
features: {pearl: usually}
parts:
  - {name: lower shell, turned: [[4, 0], [7, 1.6], [7, 2], [5, 2], [4, 1.2], [0, 1.2]], scale: [1, 0.72, 1], at: [0, -2, 0]}
  - {name: hinge, color: hinge, box: [3, [1, 4], [0, 2.4]]}
  - {name: upper shell, prism: [[-2, 2.4], [-7, 6], [-8, 8.4], [-6, 11.6], [-2, 13.2], [2, 13.2], [6, 11.6], [8, 8.4], [7, 6], [2, 2.4]], y: [2, 4]}
  - {name: ribs, paint: ribs, only: upper shell, cylinder: [14, 5, [-12.8, 15.2]], axis: y, stripes: {around: 12}}
  - {name: pearl, if: pearl, color: pearl, ball: [0, -2, 2.8, 2]}
