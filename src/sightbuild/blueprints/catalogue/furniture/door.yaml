name: door
also: [front door, doorway]
odd: x
colors: {door: [red, blue, reddish brown], panels: [dark red, dark blue, dark brown], frame: white, knob: bright light orange, window: bright light blue, step: light bluish grey, mat: dark tan}
features: {window: usually}
parts:
  - {name: step, color: step, box: [5.5, [-4, 3], [0, 0.8]]}
  - {name: mat, color: mat, box: [2.5, [-4, -1], [0.8, 1.2]]}
  - {name: door, box: [3.5, [0, 1], [0.8, 15.2]]}
  - {name: frame, color: frame, box: [[3.5, 4.5], [-1, 2], [0.8, 15.2]], mirror: x}
  - {name: lintel, color: frame, box: [5.5, [-1, 2], [15.2, 16.4]]}
  - {name: panels, paint: panels, box: [[0.5, 2.5], [0, 1], [2, 6.8]], copies: [[0, 0, 7.2]], mirror: x}
  - {name: window, if: window, paint: window, box: [[0.5, 2.5], [0, 1], [10.4, 14]], mirror: x}
  - {name: knob, color: knob, box: [[1.5, 2.5], [-1, 2], [7.2, 8.4]]}
