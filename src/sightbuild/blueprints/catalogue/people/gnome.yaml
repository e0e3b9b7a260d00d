name: gnome
also: [garden gnome, dwarf]
like: elf
colors: {shirt: [blue, green], trousers: reddish brown, hat: red, shoes: black, hair: white}
numbers: {legs: 3.6}
drop: [socks, ears, bobble, mouth, brim]
parts:
  - {name: hat, color: hat, box: [3, 3, [4.8, 12]], taper: 0.2}
  - {name: beard, color: hair, prism: [[-3, shoulders + 2.4], [3, shoulders + 2.4], [3, shoulders], [1, shoulders - 2.4], [-1, shoulders - 2.4], [-3, shoulders]], y: [-4, -2]}
