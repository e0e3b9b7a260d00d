name: carousel
also: [merry-go-round]
colors: {canopy: [red, dark pink], stripes: white, poles: bright light orange, platform: [blue, medium azure], horses: [medium nougat, white], saddles: red}
parts:
  - {name: platform, color: platform, cylinder: [8, 8, [0, 1.2]]}
  - {name: column, color: poles, box: [1, 1, [1.2, 9.6]]}
  - name: horses
    ring: {count: 4}
    parts:
      - {name: poles, color: poles, box: [[0, 1], [-6, -5], [1.2, 9.6]]}
      - {name: horse, color: horses, prism: [[-2, 2.4], [-1, 2.4], [-1, 3.6], [2, 3.6], [2, 2.4], [3, 2.4], [3, 6], [4, 6], [4, 7.2], [2, 7.2], [2, 5.2], [-2, 5.2]], y: [-6, -5]}
      - {name: saddles, paint: saddles, box: [[0, 1], [-6, -5], [4.4, 5.2]]}
  - {name: canopy, cone: [7, 7, [10.4, 14.4]]}
  - {name: stripes, paint: stripes, only: canopy, cylinder: [8, 8, [10.4, 15]], stripes: {around: 4}}
  - {name: rim, color: poles, cylinder: [7, 7, [9.6, 10.4]]}
  - {name: finial, color: poles, box: [1, 1, [13.2, 15.2]]}
