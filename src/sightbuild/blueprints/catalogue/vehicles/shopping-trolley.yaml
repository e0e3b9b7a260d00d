name: shopping trolley
also: [shopping cart]
colors: {basket: light bluish grey, handle: [red, blue], wheels: black}
places: {seat: [0, 0, 5.2, 8]}
parts:
  - {name: wheels, color: wheels, box: [[3, 4], [4, 6], [0, 1.6]], mirror: xy}
  - {name: frame, box: [4, 6, [1.6, 2]]}
  - {name: posts, box: [[3, 4], [5, 6], [2, 12]], mirror: x}
  - {name: struts, box: [[3, 4], [-5, -4], [2, 4.4]], mirror: x}
  - {name: basket, box: [4, 6, [4.4, 10]]}
  - {name: inside, cut: yes, only: basket, box: [3, 5, [5.2, 10]]}
  - {name: gaps, cut: yes, only: basket, box: [4, [-5, -4], [5.2, 9.2]], row: {count: 5, step: [0, 2, 0]}}
  - {name: handle, color: handle, box: [4, [5, 7], [12, 12.8]]}
