name: car body
about: The body of a car, a van or a small lorry.
colors: {body: red, roof: body, windows: bright light blue, wheels: black, hubs: light bluish grey, bumpers: light bluish grey, lights: yellow, tail lights: dark red, grille: black}
features: {roof: on}
numbers:
  length: 16     # keep it even
  width: 4       # half the width, with the wheels
  wheel: 4       # a wheel's diameter
  wheels: 2      # on each side
  floor: 1.2     # the height of the underside
  waist: 4.8     # the height of the bonnet
  cabin: 2.8     # the cabin's height above that
  front: -4      # where the cabin starts
  rear: 6        # and ends
  top: waist + cabin + 0.4
places: {top: [0, (front + rear) / 2, top, 2 * width], seat: [0, 1, waist, 2 * width - 2]}
parts:
  - {name: body, box: [width, length / 2, [floor, waist - 0.8]]}
  - {name: bonnet, box: [width, length / 2, [waist - 0.8, waist]], taper: [1, 1 - 2 / length]}
  - name: cabin
    if: roof
    parts:
      - {name: windows, color: windows, box: [width - 1, [front, rear], [waist, waist + cabin]], taper: [1, 1 - 4 / (rear - front)]}
      - {name: pillars, paint: roof, only: windows, box: [[width - 2, width], [(front + rear) / 2, (front + rear) / 2 + 1], [waist, top]], mirror: x}
      - {name: roof, color: roof, box: [width - 1, [front + 2, rear - 2], [waist + cabin - 0.4, top]]}
  - {name: cockpit, unless: roof, cut: yes, box: [width - 1, [front + 2, rear - 2], [waist - 1.2, waist]]}
  - {name: windscreen, unless: roof, color: windows, wedge: [width - 1, [front, front + 2], [waist, waist + 2]], high: back}
  - {name: bumpers, color: bumpers, box: [width, [length / 2 - 1, length / 2 + 1], [floor, floor + 0.8]], mirror: y}
  - name: wheels
    at: [0, 1 + wheel / 2 - length / 2, wheel / 2]
    row: {count: wheels, to: [0, length - wheel - 2, 0]}
    mirror: x
    parts:
      - {name: tyres, color: wheels, cylinder: [[width - 1, width + 1], wheel / 2, wheel / 2], axis: x}
      - {name: hubs, paint: hubs, box: [[width, width + 1], wheel / 4, wheel / 5]}
  - {name: grille, color: grille, dot: [0, -length / 2, waist - 1.6], from: front, size: [2 * width - 4, 0.8]}
  - {name: lights, color: lights, dot: [width - 1, -length / 2, waist - 1.4], from: front, size: [2, 1.2], mirror: x}
  - {name: tail lights, color: tail lights, dot: [width - 1, length / 2, waist - 1.2], from: back, size: [2, 0.8], mirror: x}
