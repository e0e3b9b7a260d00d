name: Mars rover
also: [rover, space rover]
near: [moon buggy, lunar rover]
colors: {body: [white, bright light orange], panels: dark blue, wheels: black, hubs: light bluish grey, mast: light bluish grey, lenses: medium azure}
numbers: {mast: [4.8, 3.6, 6]}
parts:
  - {name: body, box: [3, 6, [2.4, 6]]}
  - {name: panels, color: panels, box: [6, [-1, 6], [6, 6.8]]}
  - {name: mast, color: mast, box: [1, [-5, -4], [6, 6 + mast]]}
  - {name: camera, box: [2, [-6, -3], [6 + mast, 8 + mast]]}
  - {name: lenses, color: lenses, dot: [1.5, -6, 7 + mast], from: front, size: [1, 1.2], mirror: x}
  - name: wheels
    at: [0, -5, 2]
    row: {count: 3, step: [0, 5, 0]}
    mirror: x
    parts:
      - {name: axles, color: hubs, box: [[2, 5], 1, [0.4, 1.2]]}
      - {name: tyres, color: wheels, cylinder: [[4, 6], 2, 2], axis: x}
      - {name: hubs, paint: hubs, box: [[5, 6], 1, [-0.8, 0.4]]}
