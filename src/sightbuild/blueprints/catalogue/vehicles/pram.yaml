name: pram
also: [stroller, pushchair, baby carriage, baby buggy]
colors: {body: [dark blue, dark pink, dark turquoise], hood: [medium blue, bright pink, white], blanket: white, wheels: black, handle: light bluish grey}
places: {seat: [0, 1, 7.2, 4]}
parts:
  - {name: wheels, color: wheels, cylinder: [[2, 4], [1, 5], [0, 4]], axis: x, mirror: xy}
  - {name: hubs, paint: blanket, box: [[3, 4], [2, 4], [1.2, 2.8]], mirror: xy}
  - {name: frame, color: handle, box: [2, 4, [2, 4.4]]}
  - {name: body, prism: [[-4, 4], [4, 4], [6, 6.4], [6, 8.4], [-6, 8.4], [-6, 6.4]], x: 3}
  - {name: hollow, cut: yes, box: [2, 5, [7.6, 9]]}
  - {name: blanket, paint: blanket, box: [2, 5, [7.2, 7.6]]}
  - {name: hood, color: hood, prism: [[-6, 8.4], [-1, 8.4], [-1, 13.2], [-3, 13.2], [-5, 12], [-6, 10.4]], x: 3}
  - {name: opening, cut: yes, box: [2, [-3, 0], [8.4, 12]]}
  - {name: struts, color: handle, prism: [[5, 8.4], [6, 8.4], [8, 10.8], [8, 12], [7, 12], [5, 9.6]], x: [2, 3], mirror: x}
  - {name: handle, color: wheels, box: [3, [7, 8], [12, 12.8]]}
