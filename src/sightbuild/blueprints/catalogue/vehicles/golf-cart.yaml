name: golf cart
also: [golf buggy]
like: car body
colors: {body: [white, green], canopy: [green, white], seat: tan}
numbers: {length: 12, wheel: 3, waist: 4, front: -4, rear: 6}
features: {roof: off}
drop: [windscreen, cockpit]
parts:
  - {name: seat, color: seat, parts: [{box: [3, [0, 3], [4, 4.8]]}, {box: [3, [2, 3], [4.8, 7.2]]}]}
  - {name: posts, color: black, box: [[3, 4], [3, 4], [3.6, 10]], mirror: xy}
  - {name: canopy, color: canopy, box: [4, 5, [10, 10.8]]}
