name: lioness
like: lion
colors: {coat: [tan, bright light orange], ears: dark tan}
numbers: {legs: [4.8, 3.6, 4.8], depth: 4.4}
features: {mane: off}
places: {head: [0, head_y, head_z + 2.4, 5]}
