name: robin
also: [robin redbreast]
like: bird
colors: {feathers: [dark tan, medium nougat], breast: [red, orange], wings: reddish brown, belly: white, beak: dark brown, feet: dark brown}
parts:
  - name: bird
    parts:
      - {name: tail, color: tail, prism: [[2, 2], [4, 2.4], [2 + tail, 8], [tail, 8], [2, 5]], x: 1}
      - {name: breast, paint: breast, box: [3, [-5, -1], [2, 8]], only: [body, head]}
      - {name: belly, paint: belly, box: [3, 4, [0, 2]], only: body}
