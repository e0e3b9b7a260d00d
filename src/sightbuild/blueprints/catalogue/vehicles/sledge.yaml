name: sledge
also: [sled, toboggan]
colors: {seat: [red, medium nougat], runners: dark bluish grey}
places: {seat: [0, 1, 3.2, 12], top: [0, 1, 3.2, 12]}
parts:
  - {name: runners, color: runners, prism: [[8, 0], [8, 0.8], [-7, 0.8], [-8, 4.4], [-10, 4.4], [-10, 2], [-8, 0]], x: [3, 4], mirror: x}
  - {name: struts, color: runners, box: [[3, 4], [4, 5], [0.8, 2.4]], mirror: xy}
  - {name: seat, box: [4, [-6, 8], [2.4, 3.2]]}
