name: cap
also: [baseball cap]
colors: {cap: [red, blue, green], peak: [white, red, yellow], button: white, badge: yellow}
places: {grip: [0, 0, 0.4, 9]}
parts:
  - {name: peak, color: peak, cylinder: [4, [-10, 0], [0, 0.8]]}
  - {name: cap, ball: [5, 5, [-4, 5.6]]}
  - {name: button, color: button, box: [1, 1, [5.2, 6]]}
  - {name: badge, color: badge, dot: [0, -5, 2.4], from: front, size: [2, 1.6]}
