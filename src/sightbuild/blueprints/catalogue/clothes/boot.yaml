name: boot
also: [wellington, welly, rain boot]
colors: {boot: [yellow, reddish brown, green], sole: black, trim: white}
numbers: {height: [13.2, 10.8, 15.6]}
parts:
  - {name: sole, color: sole, box: [3, [-8, 5], [0, 1.2]]}
  - {name: boot, prism: [[-8, 1.2], [5, 1.2], [5, height], [-1, height], [-1, 6], [-3, 4.8], [-7, 4.8], [-8, 3.6]], x: 3}
  - {name: trim, paint: trim, box: [3, 6, [height - 1.2, height]]}
  - {name: opening, cut: yes, box: [2, [0, 4], [height - 2.4, height]]}
