name: pickup truck
also: [pickup, pick-up, ute]
like: car body
colors: {body: [blue, red, dark green, white], bed: dark bluish grey}
numbers: {length: 20, front: -5, rear: 2, cabin: 2.8, waist: 5.6, floor: 1.6}
places: {back: [0, 6, 3.6, 6]}
parts:
  - name: cabin
    parts:
      - {name: windows, color: windows, prism: [[-5, waist], [1, waist], [1, waist + 2.4], [-3, waist + 2.4]], x: 4}
      - {name: pillars, color: roof, box: [4, [1, 2], [waist, waist + 2.4]]}
      - {name: roof, color: roof, box: [4, [-3, 2], [waist + 2.4, top]]}
  - {name: lining, paint: bed, box: [3, [3, 9], [2.8, 3.6]]}
  - {name: bed, cut: yes, box: [3, [3, 9], [3.6, 8]]}
