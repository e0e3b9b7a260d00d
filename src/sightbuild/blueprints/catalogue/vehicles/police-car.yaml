name: police car
also: [cop car, patrol car, squad car, police cruiser]
like: car body
colors: {body: [white, black], roof: white, stripe: [blue, white], siren: blue, beacon: red, bumpers: black}
numbers: {length: 18, cabin: 2.4, rear: [6, 6, 8]}
parts:
  - {name: stripe, paint: stripe, only: [body], box: [width, length / 2, [2.4, 3.6]]}
  - {name: hood, paint: stripe, only: [bonnet], box: [2, [-9, -4], [3.6, 4.8]]}
  - {name: siren, color: siren, box: [[0, 3], [0, 2], [top, top + 1.2]]}
  - {name: beacon, color: beacon, box: [[-3, 0], [0, 2], [top, top + 1.2]]}
