name: hammer
also: [claw hammer]
colors: {head: [light bluish grey, dark bluish grey], handle: [medium nougat, yellow], grip: [red, black], stand: dark bluish grey}
main: grip
features: {stand: on}
places: {grip: [0, 0, 3.6]}
parts:
  - {name: stand, if: stand, color: stand, box: [3, 3, [0, 0.8]]}
  - {name: grip, color: grip, box: [1, 1, [0.8, 6.8]]}
  - {name: handle, color: handle, box: [1, 1, [6.8, 15.2]]}
  - {name: head, color: head, box: [[-2, 4], 1, [15.2, 17.6]]}
  - {name: face, color: head, box: [[3, 6], 2, [14.4, 18.4]]}
  - {name: claw, color: head, prism: [[-2, 15.2], [-4, 15.2], [-6, 13.6], [-7, 13.6], [-5, 17.6], [-2, 17.6]], y: 1}
