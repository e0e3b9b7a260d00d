name: tablet
also: [tablet computer]
colors: {case: [black, white], screen: medium azure, stand: light bluish grey}
parts:
  - {name: stand, color: stand, box: [5, 3, [0, 0.8]]}
  - {name: case, box: [8, [0, 1], [0.8, 12]]}
  - {name: screen, paint: screen, box: [7, 1, [2, 10.8]]}
  - {name: icons, picture: [rr.yy.gg.ww, rr.yy.gg.ww, ..........., ww.gg.rr.yy, ww.gg.rr.yy], key: {r: red, y: yellow, g: green, w: white}, at: [0.5, 0, 6.4], size: [1, 1.2]}
