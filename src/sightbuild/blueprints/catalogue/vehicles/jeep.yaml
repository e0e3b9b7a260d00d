name: jeep
also: [suv, off-roader, safari car, four-wheel drive]
like: car body
colors: {body: [dark green, tan, orange], roof: [white, body], bumpers: black, lights: white, rack: black}
numbers: {wheel: 5, floor: 2.4, waist: 6, front: -3, rear: 8, cabin: 2.4}
parts:
  - {name: spare wheel, color: wheels, cylinder: [2, [7, 10], [2.8, 6.8]], axis: y}
  - {name: rack, color: rack, box: [[2, 3], [0, 6], [top, top + 0.8]], mirror: x}
