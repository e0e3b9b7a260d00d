name: castle
also: [fortress, fort, stronghold, citadel]
colors: {walls: [light bluish grey, tan, white], roofs: [blue, red, dark purple], gate: reddish brown, windows: black, flag: [red, blue, yellow], grass: green, moat: dark azure}
numbers: {towers: [10.4, 9.2, 12.8], keep: towers + 2.4}
features: {flag: on, drawbridge: usually, moat: off}
places: {top: [0, -5, 8, 4]}
parts:
  - {name: grass, color: grass, box: [9, [-9, 7], [0, 0.8]]}
  - {name: moat, if: moat, color: moat, box: [11, [-10, 9], [0, 0.8]]}
  - {name: island, if: moat, paint: grass, box: [9, 7, [0, 0.8]]}
  - {name: walls, box: [7, 6, [0.8, 6.8]]}
  - {name: courtyard, cut: yes, box: [6, 5, [0.8, 6.8]]}
  - {name: battlements, box: [[-4, -3], [-6, -5], [6.8, 8]], copies: [[2, 0, 0]], mirror: xy}
  - {name: battlements, box: [[6, 7], [1, 2], [6.8, 8]], mirror: xy}
  - {name: towers, box: [[5, 9], [3, 7], [0.8, towers]], mirror: xy}
  - {name: battlements, box: [[5, 6], [3, 4], [towers, towers + 1.2]], copies: [[3, 0, 0], [0, 3, 0], [3, 3, 0]], mirror: xy}
  - {name: keep, box: [3, [-1, 5], [0.8, keep]]}
  - {name: hall, cut: yes, box: [2, [0, 4], [0.8, keep - 1.2]]}
  - {name: roof, color: roofs, box: [4, [-2, 6], [keep, keep + 4.8]], taper: 0}
  - {name: flagpole, if: flag, color: gate, box: [[-1, 0], [1, 2], [keep + 2.4, keep + 6]]}
  - {name: flag, if: flag, color: flag, box: [[-1, 3], [1, 2], [keep + 6, keep + 8.4]]}
  - {name: gate, paint: gate, prism: [[-2, 0.8], [2, 0.8], [2, 4.4], [1, 5.6], [-1, 5.6], [-2, 4.4]], y: [-6, -5]}
  - {name: drawbridge, if: drawbridge, color: gate, box: [2, [-9, -6], [0.8, 1.2]]}
  - {name: windows, paint: windows, box: [[6, 8], [-7, -6], [6.8, 9.2]], mirror: x}
  - {name: keep window, paint: windows, box: [1, [-1, 0], [keep - 3.6, keep - 1.2]]}
