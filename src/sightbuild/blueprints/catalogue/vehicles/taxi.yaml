name: taxi
also: [cab, taxicab, yellow cab]
like: car body
colors: {body: [yellow, bright light orange], checks: black, sign: white, lights: white}
numbers: {length: 18, cabin: 2.4, rear: [6, 6, 8]}
parts:
  - {name: checks, color: checks, picture: [k.k.k.k., .k.k.k.k], key: {k: checks}, at: [4, 0, 3.2], from: right, mirror: x}
  - {name: sign, color: sign, box: [2, [0, 2], [top, top + 1.6]]}
  - {name: lettering, color: checks, dot: [0, 0, top + 0.8], from: front, size: [2, 0.8]}
