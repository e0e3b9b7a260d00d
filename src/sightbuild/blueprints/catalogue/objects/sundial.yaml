name: sundial
odd: xy
colors: {stone: [light bluish grey, tan], dial: bright light orange, pointer: dark brown}
parts:
  - {name: pedestal, turned: [[4.5, 0], [4.5, 1.2], [2, 2], [2, 6], [5.5, 8], [5.5, 8.4]]}
  - {name: dial, color: dial, cylinder: [5.5, 5.5, [8.4, 9.2]]}
  - {name: hours, paint: pointer, box: [0.5, 0.5, [8.8, 9.2]], ring: {count: 8, radius: 4.2}}
  - {name: pointer, color: pointer, wedge: [0.5, 2.5, [9.2, 13.2]], high: back}
