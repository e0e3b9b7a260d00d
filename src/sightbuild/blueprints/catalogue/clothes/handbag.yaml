name: handbag
also: [bag]
near: [purse]
colors: {bag: [dark pink, reddish brown, black], flap: [bright pink, tan, red], clasp: yellow}
places: {grip: [0, 0, 12]}
parts:
  - {name: bag, box: [6, 2, [0, 7.2]], taper: [0.84, 1]}
  - {name: flap, paint: flap, box: [6, 2, [4.8, 7.2]]}
  - {name: handle, prism: [[-4, 7.2], [-3, 7.2], [-3, 10.8], [-2, 12], [2, 12], [3, 10.8], [3, 7.2], [4, 7.2], [4, 10.8], [2, 13.2], [-2, 13.2], [-4, 10.8]], y: [0, 1]}
  - {name: clasp, color: clasp, dot: [0, -2, 4.6], from: front, size: [2, 1.2]}
