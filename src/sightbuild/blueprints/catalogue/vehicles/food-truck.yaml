name: food truck
also: [burger van]
like: van
colors: {cab: [yellow, medium azure], stripe: red, hatch: black, lights: white}
parts:
  - {name: hatch, paint: hatch, only: body, box: [[3, 4], [back + 2, end - 2], [5.2, 8]]}
  - {name: counter, color: white, box: [[3, 5], [back + 2, end - 2], [4.8, 5.2]]}
  - {name: awning, color: [stripe, white], box: [[3, 6], [back + 2, back + 4], [8, 8.8]], row: {count: 4, step: [0, 2, 0]}}
  - {name: burger, color: [medium nougat, reddish brown, lime, medium nougat], box: [2, [0, 4], [8.8, 9.6]], row: {count: 4, step: [0, 0, 0.8]}}
