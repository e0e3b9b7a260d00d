name: lightning bolt
also: [lightning, thunderbolt]
colors: {bolt: [yellow, medium azure], edge: [bright light orange, white], stand: dark bluish grey}
places: {grip: [0, 0, 3, 2]}
parts:
  - {name: stand, color: stand, parts: [{box: [[-6, 5], 3, [0, 1.2]]}, {box: [[-5, 0], 2, [1.2, 2.4]], taper: 0.7}]}
  - {name: edge, color: edge, prism: [[-4, 1.2], [-2, 1.2], [6, 13.2], [1, 13.2], [5, 21.6], [-1, 21.6], [-5, 9.6], [-1, 9.6]], y: [0, 1]}
  - {name: bolt, prism: [[-4, 1.2], [-2, 1.2], [6, 13.2], [1, 13.2], [5, 21.6], [-1, 21.6], [-5, 9.6], [-1, 9.6]], y: [-2, 0]}
