name: rocket
also: [space rocket, rocket ship, moon rocket]
colors: {hull: [white, light bluish grey, red], nose: [red, blue, white], fins: nose, windows: medium azure, engine: dark bluish grey}
numbers: {hull: [13.2, 10.8, 16.8], fins: [3, 3, 4], top: hull + 2.4}
parts:
  - {name: engine, color: engine, cylinder: [2, 2, [0, 2.4]]}
  - {name: fins, color: fins, prism: [[2, 2.4], [fins + 1, 1.2], [fins + 1, 0], [fins + 3, 0], [fins + 3, 3.6], [2, 8.4]], y: 1, ring: {count: 4}}
  - {name: hull, cylinder: [3, 3, [2.4, top]]}
  - {name: nose, color: nose, turned: [[3, top], [2.4, top + 2.4], [1, top + 6], [0.7, top + 7.2]]}
  - {name: stripe, paint: nose, only: hull, box: [3, 3, [8.4, 9.6]]}
  - {name: windows, picture: [.ff., fwwf, fwwf, .ff.], key: {f: engine, w: windows}, at: [0, -3, top - 2.8]}
