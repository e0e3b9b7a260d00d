name: skunk
like: low body
colors: {coat: [black, dark brown], stripes: white, eyes: white, nose: bright pink}
numbers: {length: 10, tail: [8, 6.8, 9.2]}
features: {stripes: on}
parts:
  - {name: tail, color: tail, prism: [[3, back - 3.2], [7, back - 2.8], [9, back + 1.2], [9, back + tail - 3.6], [11, back + tail - 3.6], [11, back + tail - 1.6], [9, back + tail], [6, back + tail], [4, back + tail - 2.4], [4, back]], x: 2}
  - name: stripes
    if: stripes
    parts:
      - {name: back stripes, paint: stripes, only: body, box: [[1, 3], 6, [back - 1.2, back]], mirror: x}
      - {name: tail stripe, paint: stripes, only: tail, box: [1, 12, [back - 1.2, 20]]}
  - name: head
    parts:
      - {name: blaze, if: stripes, paint: stripes, only: skull, box: [1, 3, [0, 2.4]]}
