name: fish tank
also: [aquarium, goldfish tank]
colors: {water: bright light blue, frame: black, sand: tan, fish: [orange, yellow], small fish: [yellow, red], weed: green, bubbles: white}
places: {top: [0, 0, 11.2, 6]}
parts:
  - {name: base, color: frame, box: [8, 3, [0, 0.8]]}
  - {name: sand, color: sand, box: [8, 3, [0.8, 2]]}
  - {name: water, box: [8, 3, [2, 10.4]]}
  - {name: inside, cut: yes, box: [7, 2, [2, 10.4]]}
  - {name: lid, color: frame, box: [8, 3, [10.4, 11.2]]}
  - name: fish
    picture: [...w............, ......ooo..o...., ..w..okooooo..g., .....oooooo...g., g.....ooo..o.gg., g.g...........g., ggg..y.yy.....gg, .g....yyy.....g., .g...y.yy.....g.]
    key: {o: fish, y: small fish, g: weed, w: bubbles, k: frame}
    at: [0, -3, 5.6]
  - {name: weed, paint: weed, box: [[7, 8], [0, 1], [2, 6.8]], copies: [[0, -1, -1.2]], only: water, mirror: x}
