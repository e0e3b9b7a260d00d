name: cowboy
near: [cowgirl, sheriff]
like: person body
colors: {shirt: [red, white], waistcoat: reddish brown, hat: [reddish brown, tan], shoes: dark brown, star: yellow}
parts:
  - {name: waistcoat, paint: waistcoat, only: torso, box: [[1, 3], 2, [legs, shoulders]], mirror: x}
  - {name: star, color: star, dot: [2, -2, legs + 4], from: front}
  - name: head
    parts:
      - {name: brim, color: hat, cylinder: [6, 5, [5.2, 6]]}
      - {name: hat, color: hat, box: [2, 3, [6, 8.8]]}
