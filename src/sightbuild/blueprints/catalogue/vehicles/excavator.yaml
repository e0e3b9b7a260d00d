name: excavator
also: [digger]
near: [backhoe]
like: tracks body
colors: {body: [yellow, orange], windows: bright light blue, bucket: dark bluish grey, wheels: light bluish grey}
numbers: {reach: [14, 13, 16]}
parts:
  - {name: body, box: [4, [-4, 7], [3.6, 6]]}
  - {name: weight, color: bucket, box: [4, [4, 7], [6, 7.2]]}
  - {name: windows, color: windows, box: [[0, 4], [-3, 2], [6, 9.6]]}
  - {name: pillars, paint: body, box: [[0, 4], [1, 2], [6, 9.6]]}
  - {name: roof, box: [[0, 4], [-3, 2], [9.6, 10.4]]}
  - {name: boom, prism: [[-4, 6], [0, 6], [-7, 14.4], [-9, 15.6], [-11, 15.6], [-11, 13.2], [-9, 12]], x: [-3, -1]}
  - {name: arm, prism: [[-10, 15.6], [-12, 15.6], [0 - reach - 1, 4.8], [1 - reach, 4.8]], x: [-3, -1]}
  - {name: bucket, color: bucket, prism: [[0 - reach - 2, 4.8], [1 - reach, 4.8], [1 - reach, 1.2], [4 - reach, 0.8], [4 - reach, 0], [0 - reach - 1, 0], [0 - reach - 2, 1.2]], x: [-4, 0]}
