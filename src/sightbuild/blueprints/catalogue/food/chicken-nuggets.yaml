name: chicken nuggets
also: [nuggets]
colors: {nuggets: bright light orange, box: red, dip: white, sauce: dark red}
parts:
  - {name: box, color: box, box: [7, 6, [0, 2]]}
  - {name: inside, cut: yes, box: [6, 5, [0.8, 2]]}
  - {name: nuggets, box: [[-6, -2], [-4, -1], [0.8, 3.6]], round: 1, copies: [[5, 0, 0], [0, 5, 0], [4, 4, 0.8]]}
  - {name: heap, box: [[-2, 2], [0, 3], [0.8, 2]]}
  - {name: dip, color: dip, box: [[3, 6], [2, 5], [0.8, 3.2]]}
  - {name: sauce, color: sauce, box: [[4, 5], [3, 4], [3.2, 3.6]]}
