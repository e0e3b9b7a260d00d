name: chipmunk
like: squirrel
colors: {fur: [medium nougat, dark orange], stripes: dark brown}
parts:
  - {name: tail, color: tail, prism: [[2, 0.8], [6, 0.8], [8, 5.2], [8, 10.4], [6, 10.4], [5, 4.8], [2, 3.2]], x: 1}
  - {name: stripes, paint: [stripes, belly], only: body, box: [2, [-1, 0], [3.6, 9.2]], row: {count: 3, step: [0, 1, 0]}}
  - {name: cheeks, color: belly, box: [3, [-5, -3], [8.8, 10.4]]}
