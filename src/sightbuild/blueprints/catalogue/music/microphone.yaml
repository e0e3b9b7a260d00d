name: microphone
also: [mic]
colors: {handle: [black, red], head: light bluish grey, band: [red, white], stand: dark bluish grey}
places: {grip: [0, 0, 5]}
parts:
  - {name: stand, color: stand, cylinder: [4, 4, [0, 0.8]]}
  - {name: handle, cylinder: [1.2, 1.2, [0.8, 10.4]], taper: 1.7}
  - {name: band, color: band, cylinder: [2, 2, [10.4, 11.6]]}
  - {name: head, color: head, ball: [3, 3, [11, 17.2]]}
