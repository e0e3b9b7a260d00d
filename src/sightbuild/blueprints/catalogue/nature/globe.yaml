name: globe
also: [Earth, planet Earth, world]
colors: {sea: [dark azure, blue], land: [bright green, tan], ice: white, stand: [reddish brown, black], arm: bright light orange}
features: {arm: sometimes}
parts:
  - {name: stand, color: stand, parts: [{cylinder: [4, 4, [0, 1.2]]}, {box: [1, 1, [0, 4]]}]}
  - {name: arm, if: arm, color: arm, parts: [{prism: [[-1, 1.2], [4, 1.6], [7.6, 4.8], [8, 9.2], [7.6, 13.6], [4, 16.4], [-1, 16.4], [-1, 2.8]], y: 1}]}
  - {name: sea, ball: [0, 0, 9.2, 6]}
  - name: land
    parts:
      - {paint: land, only: sea, prism: [[-5, 13.6], [0, 13.6], [-1, 11.6], [-2, 10], [1, 8.4], [0, 6], [-2, 4], [-2, 7], [-3, 9.6], [-5, 11.2]], y: [-7, 0]}
      - {paint: land, only: sea, prism: [[-3, 13], [5, 13.6], [5, 10], [2, 10], [1, 5.2], [-1, 5.6], [-1, 8.4], [-3, 9.6]], x: [3, 7]}
      - {paint: land, only: sea, prism: [[-3, 13.6], [4, 13.6], [4, 10], [0, 9.2], [-3, 11]], y: [0, 7]}
      - {paint: land, only: sea, box: [[-4, -1], [2, 7], [5.6, 7.6]]}
  - {name: ice, paint: ice, only: sea, box: [6, 6, [14.4, 16]]}
