name: coyote
near: [jackal, dingo]
like: wolf
colors: {coat: [dark tan, medium nougat], belly: white, legs: medium nougat}
