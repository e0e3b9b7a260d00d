name: dromedary
also: [arabian camel, one-humped camel]
like: camel
colors: {coat: [tan, medium nougat], snout: [dark tan, tan]}
numbers: {humps: 1}
parts:
  - {name: humps, box: [2.5, [-7, 1], [back - 1.2, back + 3.6]], taper: 0.3, row: {count: humps, to: [0, 6, 0]}}
