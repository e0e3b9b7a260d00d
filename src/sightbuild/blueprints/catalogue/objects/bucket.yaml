name: bucket
also: [pail]
colors: {bucket: [red, light bluish grey, yellow], rim: white, handle: dark bluish grey, water: medium azure}
features: {water: usually}
places: {grip: [0, 0, 12.4], top: [0, 0, 6, 6]}
parts:
  - {name: bucket, cylinder: [4, 4, [0, 7.2]], taper: 1.25}
  - {name: rim, color: rim, cylinder: [5, 5, [7.2, 8]]}
  - {name: inside, cut: yes, cylinder: [3.6, 3.6, [6, 8]]}
  - {name: water, if: water, color: water, cylinder: [4, 4, [6, 6.8]]}
  - {name: handle, color: handle, prism: [[-5, 8], [-4, 8], [-4, 10.4], [-3, 12], [3, 12], [4, 10.4], [4, 8], [5, 8], [5, 10.8], [3, 12.8], [-3, 12.8], [-5, 10.8]], y: 1}
