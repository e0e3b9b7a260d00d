name: bell
also: [handbell]
near: [jingle bell, cowbell]
colors: {bell: [bright light orange, light bluish grey], rim: yellow, bow: red, handle: reddish brown}
features: {bow: usually}
places: {grip: [0, 0, 12]}
parts:
  - {name: bell, turned: [[6, 0], [6, 1.2], [4.4, 3.6], [3.6, 8.4], [1.6, 10.8]]}
  - {name: rim, paint: rim, box: [6, 6, [0, 1.2]]}
  - {name: handle, color: handle, box: [1, 1, [10.8, 15.6]]}
  - {name: bow, if: bow, color: bow, prism: [[0, 10.8], [4, 10], [4, 13.6], [0, 12]], y: 1, mirror: x}
