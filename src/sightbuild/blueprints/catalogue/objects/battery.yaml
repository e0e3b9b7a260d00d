name: battery
colors: {case: [black, green], top: dark orange, terminal: light bluish grey}
parts:
  - {name: case, cylinder: [4, 4, [0, 14.4]]}
  - {name: top, paint: top, box: [4, 4, [9.6, 14.4]]}
  - {name: terminal, color: terminal, cylinder: [2, 2, [14.4, 15.6]]}
  - {name: plus, picture: [.ww., wwww, .ww.], key: {w: white}, at: [0, -4, 12]}
