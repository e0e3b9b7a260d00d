name: basket
also: [picnic basket]
colors: {wicker: [medium nougat, tan], weave: reddish brown, cloth: [red, blue]}
places: {grip: [0, 0, 11], top: [3, 0, 3.6, 5], seat: [3, 0, 3.6, 5]}
parts:
  - {name: wicker, box: [6, 4, [0, 4.8]]}
  - {name: weave, paint: weave, checks: 2}
  - {name: inside, cut: yes, box: [5, 3, [3.6, 4.8]]}
  - {name: cloth, paint: cloth, box: [5, 3, [3.2, 3.6]]}
  - {name: handle, prism: [[-4, 4.8], [-3, 4.8], [-3, 9.6], [-2, 10.8], [2, 10.8], [3, 9.6], [3, 4.8], [4, 4.8], [4, 9.6], [2, 12], [-2, 12], [-4, 9.6]], x: 1}
