name: speedboat
also: [speed boat, powerboat, motorboat]
like: hull body
colors: {hull: [white, yellow], keel: [blue, black], deck: [red, yellow], windows: bright light blue, seats: tan, engine: black}
numbers: {length: [20, 18, 22], bow: 9}
places: {seat: [0, 3, 2.4, 6]}
parts:
  - {name: cockpit, cut: yes, box: [3, [1, end - 2], [2.4, 5]]}
  - {name: windscreen, color: windows, wedge: [3, [-2, 1], [height, height + 2.4]], high: back}
  - {name: seats, color: seats, box: [[1, 3], [4, 5], [2.4, 4.8]], mirror: x}
  - {name: engine, color: engine, box: [1, [end - 1, end + 2], [2.4, 5.6]]}
