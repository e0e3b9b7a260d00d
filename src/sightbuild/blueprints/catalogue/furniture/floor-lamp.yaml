name: floor lamp
also: [standard lamp, standing lamp]
odd: xy
colors: {shade: [bright light yellow, red, white], pole: [reddish brown, black, bright light orange], base: pole, trim: bright light orange}
numbers: {pole: [16.8, 14.4, 18]}
parts:
  - {name: base, color: base, cylinder: [3.5, 3.5, [0, 0.8]]}
  - {name: foot, color: trim, box: [1.5, 1.5, [0.8, 2]], taper: 0.34}
  - {name: pole, color: pole, box: [0.5, 0.5, [2, pole]]}
  - {name: trim, color: trim, cylinder: [3.5, 3.5, [pole, pole + 0.4]]}
  - {name: shade, cylinder: [3.5, 3.5, [pole + 0.4, pole + 5.2]], taper: 0.6}
