name: police station
like: town building body
colors: {walls: [white, light bluish grey], roof: blue, door: dark blue, badge: yellow, lights: red}
parts:
  - {name: band, paint: roof, box: [7, 4, [4.4, 5.6]]}
  - {name: lower windows, paint: windows, box: [[3, 6], [-4, -3], [2, 4.4]], mirror: x}
  - {name: sign, color: roof, box: [3, [-4, -3], [6.8, top + 2.4]]}
  - {name: badge, picture: [y..y, yyyy, yyyy, yyyy, .yy.], key: {y: badge}, at: [0, -4, top - 0.4]}
  - {name: lights, color: [lights, roof], box: [[-6, -4], [-3, -1], [top + 0.8, top + 2]], row: {count: 2, step: [10, 0, 0]}}
  - {name: antenna, color: pavement, box: [[4, 5], [2, 3], [top + 0.8, top + 5.6]]}
  - {name: steps, color: dark bluish grey, box: [2, [-6, -4], [0.8, 1.2]]}
