name: dog house
also: [doghouse, kennel, dog kennel]
colors: {walls: [medium nougat, red, blue], roof: [red, dark bluish grey, white], trim: white, bowl: [blue, yellow, red], bone: white, grass: green}
features: {bowl: usually, bone: usually}
places: {top: [0, 1, 12, 4]}
parts:
  - {name: grass, color: grass, box: [6, [-8, 6], [0, 0.8]]}
  - {name: roof, color: roof, roof: [6, [-4, 6], [5.6, 12.8]]}
  - {name: walls, prism: [[-4, 0.8], [4, 0.8], [4, 5.6], [0, 10.4], [-4, 5.6]], y: [-4, 6]}
  - {name: inside, cut: yes, box: [3, [-3, 5], [0.8, 5.6]]}
  - {name: door, cut: yes, prism: [[-2, 0.8], [2, 0.8], [2, 4.4], [1, 5.6], [-1, 5.6], [-2, 4.4]], y: [-4, -3]}
  - {name: name plate, paint: trim, box: [1, [-4, -3], [6.8, 8]]}
  - {name: bowl, if: bowl, color: bowl, box: [[3, 6], [-8, -5], [0.8, 2]]}
  - {name: bowl hollow, if: bowl, cut: yes, box: [[4, 5], [-7, -6], [1.2, 2]]}
  - {name: bone, if: bone, color: bone, prism: [[-5, -8], [-4, -8], [-4, -7], [-1, -7], [-1, -8], [0, -8], [0, -5], [-1, -5], [-1, -6], [-4, -6], [-4, -5], [-5, -5]], z: [0.8, 1.6]}
