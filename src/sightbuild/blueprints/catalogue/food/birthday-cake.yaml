name: birthday cake
also: [cake]
odd: xy
colors:
  sponge: [bright pink, reddish brown, bright light blue]
  icing: [white, tan, white]
  plate: light bluish grey
  berries: red
  flames: orange
numbers: {candles: [4, 3, 6], height: [4.8, 3.6, 6], top: height + 0.8}
places: {top: [0, 0, top, 6]}
parts:
  - {name: plate, color: plate, cylinder: [6.5, 6.5, [0, 0.8]]}
  - {name: sponge, cylinder: [5.5, 5.5, [0.8, top]]}
  - {name: icing, paint: icing, box: [5.5, 5.5, [top - 1.2, top]]}
  - {name: filling, paint: icing, box: [5.5, 5.5, [2, 2.4]]}
  - {name: berries, color: berries, cylinder: [1.5, 1.5, [top, top + 0.8]]}
  - name: candles
    ring: {count: candles, radius: 3.8}
    color: [blue, yellow, lime, red]
    parts:
      - {box: [0.5, 0.5, [top, top + 3.6]]}
      - {name: flames, color: flames, box: [0.5, 0.5, [top + 3.6, top + 4.8]]}
