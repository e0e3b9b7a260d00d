name: caveman
near: [stone age man]
like: person body
colors: {shirt: dark orange, sleeves: skin, trousers: skin, shoes: skin, spots: dark brown, hair: dark brown, club: reddish brown}
features: {long hair: on, club: on}
parts:
  - {name: hips, box: [3, 2, [legs - 2.4, legs]], color: shirt}
  - {name: spots, paint: spots, only: [torso, hips], spots: {every: 3, size: 1.4}}
  - {name: club, if: club, color: club, box: [[4, 6], [-4, -2], [0, legs + 1.2]], taper: 0.6}
