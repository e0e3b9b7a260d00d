name: birdhouse
also: [bird house, nest box, bird box]
odd: x
colors: {walls: [medium azure, yellow, white], roof: [red, blue, green], post: reddish brown, hole: black, grass: green}
numbers: {post: [6.8, 4.4, 8]}
places: {top: [0, 0, post + 10.8, 3]}
parts:
  - {name: grass, color: grass, box: [3.5, 4, [0, 0.8]]}
  - {name: post, color: post, box: [1.5, 1, [0.8, post]]}
  - {name: floor, color: post, box: [4.5, [-4, 3], [post, post + 0.8]]}
  - {name: roof, color: roof, roof: [5.5, [-3, 3], [post + 5.6, post + 12.2]]}
  - {name: walls, prism: [[-3.5, post + 0.8], [3.5, post + 0.8], [3.5, post + 5.6], [0, post + 9.8], [-3.5, post + 5.6]], y: 3}
  - {name: hole, paint: hole, cylinder: [1.5, [-3, -2], [post + 3.6, post + 6.8]], axis: y}
  - {name: perch, color: post, box: [0.5, [-5, -2], [post + 2, post + 2.8]]}
