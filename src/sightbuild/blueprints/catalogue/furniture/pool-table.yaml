name: pool table
also: [billiard table, snooker table]
colors: {cloth: [green, dark azure, dark red], wood: [reddish brown, medium nougat, dark brown], pockets: black, cue: tan}
parts:
  - {name: legs, color: wood, box: [[6, 8], [3, 5], [0, 4]], mirror: xy}
  - {name: table, color: wood, box: [10, 6, [4, 6]]}
  - {name: well, cut: yes, box: [9, 5, [5.2, 6]]}
  - {name: cloth, paint: cloth, box: [9, 5, [4.8, 5.2]]}
  - {name: pockets, paint: pockets, box: [[8, 10], [4, 6], [4.8, 6]], mirror: xy}
  - {name: side pockets, paint: pockets, box: [1, [4, 6], [4.8, 6]], mirror: y}
  - {name: balls, color: [red, yellow, blue, black, orange, white], box: [[0, 1], [0, 1], [5.2, 6]], copies: [[2, 1, 0], [2, -1, 0], [4, 0, 0], [3, -3, 0], [-4, 0, 0]], at: [3, 0, 0]}
  - {name: cue, color: cue, box: [[-9, -2], [0, 1], [5.2, 5.6]]}
