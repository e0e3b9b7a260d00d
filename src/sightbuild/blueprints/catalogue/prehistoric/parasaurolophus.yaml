name: parasaurolophus
also: [duck-billed dinosaur, hadrosaur]
like: tyrannosaurus
colors: {skin: [bright light orange, sand green, medium azure], belly: tan, stripes: [dark orange, dark green, dark blue], crest: [red, orange, magenta], eyes: white}
features: {spikes: off}
drop: [jaw, tongue, teeth, lower teeth, nostrils]
parts:
  - name: head
    parts:
      - {name: skull, prism: [[3, -1.2], [3, 1.2], [2, 2], [-2, 2], [-4, 0], [-4, -1.2]], x: 2}
      - {name: bill, color: belly, box: [2, [-6, -3], [-1.2, 0]]}
      - {name: crest, color: crest, prism: [[-3, 1.2], [1, 1.6], [4, 3.6], [7, 4], [7, 5.2], [3, 5.2], [-1, 3.2]], x: 1}
      - {name: eyes, picture: [ke], key: {k: nostrils, e: eyes}, at: [2, -1, 0.8], from: right, mirror: x}
