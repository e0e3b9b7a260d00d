name: limousine
also: [limo, stretch limo]
like: car body
colors: {body: [black, white, bright pink], wheels: dark bluish grey, hubs: white, grille: light bluish grey}
numbers: {length: 28, front: -9, rear: 11, cabin: 2.4}
parts:
  - {name: posts, paint: roof, only: windows, box: [[2, 4], [-4, -3], [waist, top]], copies: [[0, 10, 0]], mirror: x}
