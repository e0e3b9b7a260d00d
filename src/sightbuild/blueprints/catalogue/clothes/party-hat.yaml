name: party hat
also: [birthday hat]
colors: {hat: [dark pink, blue], stripes: yellow, pompom: white}
places: {grip: [0, 0, 0.4, 10]}
parts:
  - {name: hat, cylinder: [5, 5, [0, 10.8]], taper: 0.2}
  - {name: stripes, paint: stripes, stripes: {axis: z, every: 3.6, width: 1.2}}
  - {name: pompom, color: pompom, box: [1, 1, [10.8, 12.8]]}
