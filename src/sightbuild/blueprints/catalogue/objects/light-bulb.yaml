name: light bulb
also: [bulb, lightbulb]
colors: {glass: [yellow, bright light yellow, white], cap: light bluish grey, thread: dark bluish grey, filament: orange}
parts:
  - {name: stand, color: thread, box: [3, 3, [0, 0.8]]}
  - {name: cap, color: cap, cylinder: [2, 2, [0.8, 4.4]]}
  - {name: thread, paint: thread, only: cap, stripes: {axis: z, every: 1.2, width: 0.4}}
  - {name: glass, turned: [[2, 4.4], [2.6, 6.8], [5, 10.4], [5, 12.8], [3.6, 15.2], [1, 16]]}
  - {name: filament, picture: [oooo, o..o, .oo., .oo.], key: {o: filament}, at: [0, -5, 10.4]}
