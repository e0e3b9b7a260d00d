name: pencil
colors: {body: [yellow, red, blue, green], wood: tan, lead: black, band: light bluish grey, eraser: bright pink}
numbers: {body: [13.2, 10.8, 16.8], top: 3.6 + body}
places: {grip: [0, 0, 6]}
odd: xy
parts:
  - {name: eraser, color: eraser, box: [1.5, 1.5, [0, 2.4]]}
  - {name: band, color: band, box: [1.5, 1.5, [2.4, 3.6]]}
  - {name: body, box: [1.5, 1.5, [3.6, top]]}
  - {name: wood, color: wood, box: [1.5, 1.5, [top, top + 2.4]], taper: 0.33}
  - {name: lead, color: lead, box: [0.5, 0.5, [top + 2.4, top + 3.6]]}
