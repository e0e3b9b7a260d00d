name: wardrobe
also: [closet, armoire]
near: [cupboard, cabinet]
odd: x
colors: {wood: [reddish brown, white], doors: [medium nougat, bright light blue], handles: bright light orange, mirror: bright light blue}
numbers: {height: [16.8, 14.4, 18]}
features: {mirror: sometimes}
places: {top: [0, 0, height + 0.8, 6]}
parts:
  - {name: feet, box: [[3.5, 5.5], [1, 3], [0, 1.2]], mirror: xy}
  - {name: body, box: [5.5, 3, [1.2, height]]}
  - {name: inside, cut: yes, box: [4.5, 2, [2.4, height - 1.2]]}
  - {name: cornice, box: [6.5, [-4, 3], [height, height + 0.8]]}
  - {name: doors, paint: doors, box: [[0.5, 4.5], [-3, -2], [4.8, height - 1.2]], mirror: x}
  - {name: mirror, if: mirror, paint: mirror, box: [[2.5, 4.5], [-3, -2], [6, height - 2.4]]}
  - {name: drawer, paint: doors, box: [4.5, [-3, -2], [2.4, 3.6]]}
  - {name: handles, color: handles, box: [[0.5, 1.5], [-4, -2], [8.4, 10.8]], mirror: x}
  - {name: knob, color: handles, box: [0.5, [-4, -2], [2.8, 3.2]]}
