name: electronic keyboard
also: [synthesizer, synthesiser]
near: [keyboard]
colors: {case: [red, black, blue], keys: white, sharps: black, screen: lime, buttons: yellow, speakers: dark bluish grey}
parts:
  - {name: case, box: [9, 4, [0, 1.2]]}
  - {name: panel, box: [9, [1, 4], [1.2, 2.4]]}
  - {name: keys, color: keys, box: [8, [-4, 1], [1.2, 1.6]]}
  - {name: sharps, color: sharps, box: [[-7, -6], [-2, 1], [1.6, 2]], copies: [[2, 0, 0], [5, 0, 0], [7, 0, 0], [9, 0, 0], [12, 0, 0]]}
  - {name: screen, paint: screen, box: [2, [2, 4], [2, 2.4]]}
  - {name: speakers, paint: speakers, box: [[6, 9], [1, 4], [2, 2.4]], mirror: x}
  - {name: buttons, color: buttons, box: [[3, 5], [2, 3], [2.4, 2.8]], mirror: x}
