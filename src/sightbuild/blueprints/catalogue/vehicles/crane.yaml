name: crane
also: [tower crane, construction crane]
colors: {tower: [yellow, orange, red], base: dark bluish grey, cab: white, windows: bright light blue, hook: black, load: [red, blue], weight: light bluish grey}
numbers: {floors: [4, 3, 5], top: 1.2 + floors * 3.6}
parts:
  - {name: base, color: base, box: [4, [-6, 4], [0, 1.2]]}
  - {name: posts, box: [[1, 2], [1, 2], [1.2, top]], mirror: xy}
  - {name: braces, box: [2, 2, [4, 4.8]], row: {count: floors, step: [0, 0, 3.6]}}
  - {name: cab, color: cab, box: [2, [-3, 2], [top, top + 2.4]]}
  - {name: windows, paint: windows, box: [2, [-3, -1], [top + 0.8, top + 2.4]]}
  - {name: jib, box: [1, [-14, 7], [top + 2.4, top + 3.2]]}
  - {name: struts, box: [1, [-12, -11], [top + 3.2, top + 4.4]], row: {count: 5, step: [0, 3, 0]}}
  - {name: chord, box: [1, [-12, 1], [top + 4.4, top + 5.2]]}
  - {name: mast, box: [1, 1, [top + 3.2, top + 7.6]]}
  - {name: weight, color: weight, box: [2, [4, 8], [top + 3.2, top + 5.6]]}
  - {name: hook, color: hook, box: [1, [-12, -11], [top - 4.8, top + 2.4]]}
  - {name: load, color: load, box: [1, [-13, -10], [top - 7.2, top - 4.8]]}
