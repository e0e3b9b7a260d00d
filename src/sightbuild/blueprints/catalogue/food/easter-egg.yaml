name: Easter egg
colors: {shell: [bright pink, medium azure, medium lavender], stripes: yellow, band: white, grass: bright green}
parts:
  - {name: shell, turned: [[2.4, 0], [5, 4], [4.8, 8], [3, 11.6], [1, 13.2]], smooth: yes}
  - {name: stripes, paint: stripes, box: [6, 6, [3.6, 4.8]], copies: [[0, 0, 4.8]]}
  - {name: band, paint: band, box: [6, 6, [6, 7.2]]}
  - {name: grass, color: grass, cylinder: [5, 5, [0, 0.8]]}
