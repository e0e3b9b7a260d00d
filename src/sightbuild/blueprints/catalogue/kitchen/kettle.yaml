name: kettle
colors: {kettle: [red, light bluish grey], handle: black, lid: light bluish grey}
parts:
  - {name: kettle, turned: [[5, 0], [5, 3.6], [3, 7.2]]}
  - {name: lid, color: lid, cylinder: [2, 2, [7.2, 8]]}
  - {name: spout, color: lid, prism: [[-4, 2.4], [-8, 6], [-8, 7.2], [-6, 7.2], [-3, 4.8]], y: 1}
  - {name: handle, color: handle, prism: [[-4, 5.2], [-3, 5.2], [-3, 9.6], [-2, 10.8], [2, 10.8], [3, 9.6], [3, 5.2], [4, 5.2], [4, 9.6], [2, 12], [-2, 12], [-4, 9.6]], y: 1}
