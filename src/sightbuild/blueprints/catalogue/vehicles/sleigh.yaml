name: sleigh
also: [Santa's sleigh]
colors: {body: [red, dark green], runners: bright light orange, seat: white, sack: [reddish brown, red]}
features: {sack: usually}
places: {seat: [0, 0, 4.8, 6], top: [0, 0, 4.8, 6]}
parts:
  - {name: runners, color: runners, prism: [[9, 0], [-8, 0], [-9, 0], [-9, 3.6], [-8, 3.6], [-8, 0.8], [9, 0.8]], x: [3, 4], mirror: x}
  - {name: struts, color: runners, box: [[3, 4], [-4, -3], [0.8, 2.4]], copies: [[0, 9, 0]], mirror: x}
  - {name: body, prism: [[-5, 2.4], [7, 2.4], [9, 6], [9, 8.4], [5, 8.4], [1, 4.8], [-3, 4.8], [-5, 7.2], [-7, 7.2], [-7, 4.8]], x: 4}
  - {name: inside, cut: yes, box: [3, [-4, 7], [3.6, 10]]}
  - {name: seat, color: seat, box: [3, [-1, 3], [3.6, 4.8]]}
  - {name: trim, paint: runners, only: body, box: [4, 10, [8, 8.4]]}
  - {name: sack, if: sack, color: sack, box: [3, [3, 7], [3.6, 10.8]], round: 1.2}
