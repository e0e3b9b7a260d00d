name: teddy bear
also: [teddy, stuffed bear, toy bear, cuddly bear]
like: teddy body
colors: {fur: [medium nougat, reddish brown, bright pink, bright light orange], belly: [tan, medium nougat, white, tan], bow tie: [red, blue, medium lavender, green]}
numbers: {shoulders: [8, 7.2, 9.2]}
features: {bow tie: usually}
parts:
  - {name: bow tie, if: bow tie, color: bow tie, prism: [[0, shoulders - 1.6], [2, shoulders - 2.4], [3, shoulders - 2.4], [3, shoulders - 0.4], [2, shoulders - 0.4], [0, shoulders - 0.8]], y: [-4, -2], mirror: x}
  - name: head
    parts:
      - {name: inner ears, color: belly, dot: [3.5, -1, 3.4], from: front, size: [1, 1.2], mirror: x}
