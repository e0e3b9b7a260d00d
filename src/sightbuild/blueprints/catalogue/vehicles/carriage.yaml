name: carriage
also: [horse carriage, royal coach]
near: [stagecoach]
colors: {body: [white, dark red, bright pink], roof: [bright pink, black, white], wheels: bright light orange, windows: bright light blue, seat: reddish brown}
places: {seat: [0, -6, 7.2, 4]}
parts:
  - {name: frame, color: seat, box: [3, 7, [2.4, 3.6]]}
  - {name: body, prism: [[-3, 3.6], [5, 3.6], [6, 6], [6, 10.8], [-4, 10.8], [-4, 6]], x: 3}
  - {name: windows, paint: windows, box: [3, [-3, 0], [7.2, 9.6]], copies: [[0, 5, 0]]}
  - {name: roof, color: roof, box: [4, [-5, 7], [10.8, 12]], taper: 0.7}
  - {name: crown, color: wheels, box: [1, [0, 2], [12, 13.2]]}
  - {name: seat, color: seat, box: [2, [-7, -4], [3.6, 7.2]]}
  - {name: shaft, color: seat, box: [1, [-12, -6], [2.4, 3.2]]}
  - name: wheels
    color: wheels
    mirror: xy
    parts:
      - {name: rims, cylinder: [[3, 4], [2, 8], [0, 6]], axis: x}
      - {name: axles, box: [[2, 4], [4, 6], [2.4, 3.6]]}
      - {name: gaps, paint: seat, box: [[3, 4], [3, 4], [1.6, 2.4]], copies: [[0, 3, 0], [0, 0, 2], [0, 3, 2]]}
