name: vase
also: [flower vase]
near: [urn, amphora, bouquet]
colors: {vase: [blue, dark orange, dark turquoise], bands: [white, black, yellow], flowers: red, stems: green}
features: {flowers: sometimes}
places: {top: [0, 0, 14.4, 4]}
parts:
  - {name: vase, turned: [[2.6, 0], [4.6, 4.8], [4.8, 7.2], [2.2, 10.8], [2.2, 13.2], [3.4, 15.6], [2, 15.6], [1, 14.4], [0, 14.4]]}
  - {name: bands, paint: bands, box: [5, 5, [4.8, 6]], copies: [[0, 0, 2.4]]}
  - {name: rim, paint: bands, box: [5, 5, [15.2, 15.6]]}
  - {name: stems, if: flowers, color: stems, box: [1, 1, [14.4, 19.2]]}
  - {name: flowers, if: flowers, color: flowers, box: [1, 1, [19.2, 22.8]], taper: 2.5}
