name: biplane
also: [propeller plane, stunt plane]
colors: {body: [red, yellow, blue], wings: [yellow, red, white], struts: black, propeller: reddish brown, wheels: black, nose: light bluish grey}
numbers: {wings: [10, 9, 11]}
places: {seat: [0, 1, 4.8, 4]}
parts:
  - {name: wheels, color: wheels, box: [[2, 3], [-6, -3], [0, 2.4]], mirror: x}
  - {name: skid, color: wheels, box: [1, [7, 8], [0, 4.4]]}
  - {name: body, prism: [[-8, 2.4], [1, 2.4], [9, 4.4], [9, 5.6], [-8, 5.6]], x: 2}
  - {name: nose, paint: nose, box: [2, [-8, -7], [2.4, 5.6]]}
  - {name: cockpit, cut: yes, box: [1, [0, 2], [4.8, 6]]}
  - {name: wings, color: wings, box: [wings, [-6, -1], [2.4, 3.2]], copies: [[0, 0, 5.6]]}
  - {name: struts, color: struts, box: [[7, 8], [-4, -3], [3.2, 8]], mirror: x}
  - {name: pylon, color: struts, box: [1, [-4, -3], [5.6, 8]]}
  - {name: tailplane, color: wings, box: [4, [7, 10], [4.8, 5.6]]}
  - {name: tail, prism: [[6, 5.6], [10, 5.6], [10, 9.2], [8, 9.2]], x: 1}
  - {name: hub, color: nose, box: [1, [-10, -7], [3.6, 4.8]]}
  - {name: propeller, color: propeller, box: [5, [-10, -9], [4, 4.8]]}
