name: bus
also: [city bus, minibus]
near: [coach]
like: bus body
colors: {body: [blue, green, red]}
numbers: {length: [24, 20, 28], windows: whole((length - 3) / 4)}
parts:
  - {name: door, paint: door, box: [[3, 4], [-1, 2], [1.2, 4.8]]}
