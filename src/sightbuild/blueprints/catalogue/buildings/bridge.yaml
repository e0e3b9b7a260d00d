name: bridge
also: [footbridge, arch bridge, stone bridge]
colors: {stone: [light bluish grey, tan, dark red], water: dark azure, grass: green, rails: [red, reddish brown, white], lamps: yellow}
features: {lamps: sometimes}
places: {top: [0, 0, 6.8, 4]}
parts:
  - {name: grass, color: grass, box: [12, 5, [0, 0.8]]}
  - {name: water, paint: water, box: [5, 5, [0, 0.8]]}
  - {name: stone, prism: [[-12, 0.8], [12, 0.8], [12, 3.2], [3, 6.8], [-3, 6.8], [-12, 3.2]], y: 3}
  - {name: arch, cut: yes, prism: [[-5, 0.8], [5, 0.8], [5, 2], [3, 4.4], [1, 5.6], [-1, 5.6], [-3, 4.4], [-5, 2]], y: 3}
  - {name: rails, color: rails, prism: [[-12, 3.2], [-3, 6.8], [3, 6.8], [12, 3.2], [12, 4.4], [3, 8], [-3, 8], [-12, 4.4]], y: [2, 3], mirror: y}
  - {name: posts, box: [[11, 12], [2, 3], [0.8, 5.6]], mirror: xy}
  - {name: lamps, if: lamps, color: lamps, box: [[11, 12], [2, 3], [5.6, 6.8]], mirror: xy}
