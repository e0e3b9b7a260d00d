name: cathedral
also: [minster]
odd: x
colors: {walls: [tan, light bluish grey], roof: [dark bluish grey, sand green], door: reddish brown, windows: blue, rose window: red, cross: bright light orange}
numbers: {towers: [14.4, 13.2, 16.8]}
parts:
  - {name: walls, box: [4.5, [-6, 7], [0, 8.4]]}
  - {name: inside, cut: yes, box: [3.5, [-4, 6], [0, 7.2]]}
  - {name: roof, color: roof, roof: [4.5, [-5, 7], [8.4, 13.8]]}
  - {name: front, box: [3.5, [-6, -5], [0, 13.2]]}
  - {name: towers, box: [[3.5, 6.5], [-7, -4], [0, towers]], mirror: x}
  - {name: spires, color: roof, box: [[3.5, 6.5], [-7, -4], [towers, towers + 6]], taper: 0.2, mirror: x}
  - {name: cross, color: cross, box: [0.5, [-6, -5], [13.2, 17.6]]}
  - {name: cross, color: cross, box: [1.5, [-6, -5], [15.6, 16.4]]}
  - {name: door, paint: door, prism: [[-1.5, 0], [1.5, 0], [1.5, 3.6], [0, 5.6], [-1.5, 3.6]], y: [-6, -5]}
  - {name: rose window, picture: [.bbb., bbrbb, brrrb, bbrbb, .bbb.], key: {b: windows, r: rose window}, at: [0, -6, 9.2]}
  - {name: windows, paint: windows, box: [[4.5, 5.5], [-7, -6], [3.6, 7.2]], copies: [[0, 0, 6]], mirror: x}
  - {name: windows, paint: windows, box: [[3.5, 4.5], [-2, -1], [2.4, 6]], row: {count: 3, step: [0, 3, 0]}, mirror: x}
