name: yak
like: bull
colors: {coat: [dark brown, black, tan], fringe: [reddish brown, dark bluish grey, white], eyes: [white, white, black]}
drop: [ring]
parts:
  - {name: fringe, color: fringe, box: [width + 1, length / 2 - 1, [legs - 0.8, legs + 2.4]]}
  - {name: locks, color: fringe, box: [[width, width + 1], [1 - length / 2, 2 - length / 2], [legs - 2, legs]], row: {count: 4, to: [0, length - 3, 0]}, mirror: x}
  - {name: hump, box: [width - 1, [-length / 2, 0], [back - 1, back + 1.6]], round: 1}
