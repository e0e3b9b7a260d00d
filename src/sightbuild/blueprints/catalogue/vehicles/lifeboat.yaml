name: lifeboat
also: [rescue boat]
like: hull body
colors: {cabin: orange, hull: dark blue, deck: light bluish grey, windows: bright light blue}
main: cabin
parts:
  - {name: stripe, paint: red, only: hull, box: [4, 10, [2.8, 3.2]]}
  - {name: cabin, prism: [[-4, 3.6], [6, 3.6], [6, 8.4], [-1, 8.4], [-4, 5.6]], x: 3}
  - {name: windows, paint: windows, only: cabin, box: [3, [-4, 3], [6, 7.6]]}
  - {name: mast, color: white, box: [1, [3, 4], [8.4, 13.2]]}
  - {name: radar, color: white, box: [2, [2, 4], [10.8, 11.6]]}
