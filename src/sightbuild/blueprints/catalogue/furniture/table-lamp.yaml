name: table lamp
also: [lamp, bedside lamp]
colors: {shade: [bright light yellow, white, red], base: [blue, dark red, white], trim: bright light orange}
parts:
  - {name: foot, color: trim, cylinder: [3, 3, [0, 0.8]]}
  - {name: base, color: base, turned: [[2, 0.8], [3, 2], [3, 4.4], [1.2, 6.8], [0, 6.8]]}
  - {name: stem, color: trim, box: [1, 1, [6.4, 8.4]]}
  - {name: trim, color: trim, cylinder: [5, 5, [8.4, 8.8]]}
  - {name: shade, cylinder: [5, 5, [8.8, 14.8]], taper: 0.6}
