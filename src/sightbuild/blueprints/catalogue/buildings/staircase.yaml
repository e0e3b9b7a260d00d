name: staircase
also: [stairs, stairway, steps, flight of stairs]
colors: {steps: [medium nougat, light bluish grey], carpet: [red, blue], banister: reddish brown, posts: white}
numbers: {steps: [7, 5, 9]}
features: {banister: on, carpet: usually}
places: {top: [0, 2 * steps - 8, steps * 1.2, 4]}
parts:
  - {name: steps, box: [4, [-7, -5], [0, 1.2 + i * 1.2]], row: {count: steps, step: [0, 2, 0]}}
  - {name: carpet, if: carpet, paint: carpet, box: [2, [-7, -5], [0, 1.2]], row: {count: steps, step: [0, 2, 1.2]}}
  - {name: posts, if: banister, color: posts, box: [[3, 4], [-6, -5], [1.2, 4.8]], row: {count: steps, step: [0, 2, 1.2]}, mirror: x}
  - {name: banister, if: banister, color: banister, box: [[3, 4], [-7, -4], [4.8, 6]], row: {count: steps, step: [0, 2, 1.2]}, mirror: x}
