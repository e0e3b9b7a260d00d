name: cylinder
colors: {side: [green, red, blue], stripe: white, top: yellow}
places: {top: [0, 0, 12, 8]}
parts:
  - {name: side, cylinder: [5, 5, [0, 12]]}
  - {name: stripe, paint: stripe, box: [5, 5, [4.8, 7.2]]}
  - {name: top, paint: top, box: [5, 5, [11.6, 12]]}
