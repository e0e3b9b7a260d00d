name: flowerpot
also: [flower pot, plant pot]
colors: {pot: [dark orange, blue, white], soil: dark brown}
places: {top: [0, 0, 7.2, 14]}
parts:
  - {name: pot, turned: [[3.4, 0], [4.6, 5.6], [5.4, 5.6], [5.4, 7.6], [4, 7.6], [4, 7.2], [0, 7.2]]}
  - {name: soil, paint: soil, cylinder: [4, 4, [6.8, 7.2]]}
