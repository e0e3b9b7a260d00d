name: cat
also: [kitten, kitty, pussycat, pussy cat, kitty cat, tabby, tabby cat, moggy]
like: sitting body
colors: {coat: [orange, light bluish grey, black, tan], stripes: [dark orange, dark bluish grey, black, reddish brown], nose: bright pink, eyes: [green, green, lime, dark azure], pupils: black, whiskers: white}
numbers: {tail: [9.6, 7.2, 10.8], shoulders: [8.4, 7.2, 9.6]}
features: {stripes: usually, collar: sometimes}
parts:
  - {name: stripes, if: stripes, paint: stripes, only: [body, haunches, tail], box: [4, [-1, 12], [1.2, 12]], stripes: {axis: z, every: 2.4, width: 0.8}}
  - name: head
    parts:
      - {name: snout, color: snout, box: [2, [-4, -2], [-2.4, -0.8]]}
      - {name: nose, color: nose, dot: [0, -4, -1.2], from: front, size: [2, 0.8]}
      - {name: eyes, picture: [ep..pe], key: {e: eyes, p: pupils}, at: [0, -3, 0.6], size: [1, 1.2]}
      - {name: inner ears, color: nose, dot: [2.5, -2, 3.4], from: front, size: [1, 1.2], mirror: x}
      - {name: whiskers, color: whiskers, box: [5, [-3, -2], [-2, -1.6]], copies: [[0, 0, 0.8]]}
