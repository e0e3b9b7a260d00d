name: forklift
also: [forklift truck, fork lift]
colors: {body: [orange, yellow], mast: black, forks: light bluish grey, wheels: black, hubs: light bluish grey, crate: medium nougat, seat: dark bluish grey}
features: {crate: usually}
parts:
  - {name: body, box: [3, [-4, 6], [1.2, 4.8]]}
  - {name: weight, box: [3, [3, 6], [4.8, 6]]}
  - {name: seat, color: seat, box: [2, [1, 3], [4.8, 7.2]]}
  - {name: posts, color: mast, box: [[2, 3], [-3, -2], [4.8, 10.8]], copies: [[0, 6, 0]], mirror: x}
  - {name: roof, box: [3, [-3, 4], [10.8, 11.6]]}
  - {name: mast, color: mast, box: [[1, 3], [-5, -4], [0, 13.2]], mirror: x}
  - {name: carriage, color: mast, box: [3, [-5, -3], [1.2, 2.4]]}
  - {name: forks, color: forks, box: [[1, 2], [-12, -4], [0, 0.8]], mirror: x}
  - {name: crate, if: crate, color: crate, box: [2, [-10, -6], [0.8, 4.4]]}
  - name: wheels
    at: [0, -2, 1.8]
    copies: [[0, 6, 0]]
    mirror: x
    parts:
      - {name: tyres, color: wheels, cylinder: [[2, 4], 2, 1.8], axis: x}
      - {name: hubs, paint: hubs, box: [[3, 4], 1, 0.6]}
