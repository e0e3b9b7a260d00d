name: toaster
colors: {case: [light bluish grey, red, medium azure], toast: tan, crust: medium nougat, lever: black}
features: {toast: usually}
parts:
  - {name: case, prism: [[-6, 0], [6, 0], [6, 6], [5, 7.2], [-5, 7.2], [-6, 6]], y: 4}
  - {name: slots, paint: lever, box: [4, [1, 3], [6.8, 7.2]], mirror: y}
  - {name: base, paint: lever, box: [6, 4, [0, 0.8]]}
  - {name: toast, if: toast, color: toast, box: [3, [1, 2], [7.2, 10.4]], mirror: y}
  - {name: crust, if: toast, color: crust, box: [3, [1, 2], [10.4, 11.2]], mirror: y}
  - {name: lever, color: lever, box: [[5, 8], 1, [4, 4.8]]}
