name: parachute
near: [skydiver]
colors: {canopy: [red, blue], stripes: white, lines: light bluish grey, crate: reddish brown}
parts:
  - {name: crate, color: crate, box: [3, 3, [0, 3.6]]}
  - {name: lines, color: lines, limb: [[2, 2, 3.2, 0.8], [4, 4, 12.4, 0.8]], mirror: xy}
  - {name: canopy, turned: [[7, 12], [6.4, 14.4], [4, 16.8], [0, 17.6]]}
  - {name: stripes, paint: stripes, only: canopy, stripes: {around: 4}}
