name: dress
also: [gown, frock]
colors: {dress: [dark pink, medium azure, yellow], belt: white, hem: bright pink}
parts:
  - {name: skirt, box: [6, 4, [0, 9.6]], taper: [0.34, 0.5]}
  - {name: hem, paint: hem, box: [6, 4, [0, 1.2]]}
  - {name: belt, color: belt, box: [2, 2, [9.6, 10.8]]}
  - {name: bodice, box: [2, 2, [10.8, 14.4]], taper: [1.5, 1]}
  - {name: sleeves, color: hem, box: [[2, 5], 1, [13.2, 15.6]], mirror: x}
