name: hospital
near: [clinic]
like: town building body
colors: {walls: [white, tan], roof: light bluish grey, cross: [red, green], door: medium azure}
numbers: {width: 8}
parts:
  - {name: lower windows, paint: windows, box: [[4, 7], [-4, -3], [2, 4.4]], mirror: x}
  - {name: sign, box: [4, [-4, -2], [top, top + 6]]}
  - {name: cross, picture: [..rr.., ..rr.., rrrrrr, rrrrrr, ..rr.., ..rr..], key: {r: cross}, at: [0, -4, top + 2.4]}
  - {name: canopy, color: cross, box: [3, [-6, -3], [4.4, 5.2]]}
