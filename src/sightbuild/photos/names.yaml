# What a picture's subject may be called, besides the catalogue's kinds. After a change here or there, run
# `python -m sightbuild.photos.name_vectors`.

# The kinds that the learned shape model builds, and their sorts.
learned:
  chair: [chair, armchair, office chair, dining chair, folding chair, high-backed chair]
  table: [table, desk, coffee table, side table, dining table, round table]
  sofa: [sofa, couch, corner sofa, loveseat]
  car: [car, sedan car, sports car, suv, hatchback]

# Things whose outline in one picture says little of their shape: they have thin legs, or are open boxes.
misleading: [
  chair, table, sofa, car, armchair, office chair, rocking chair, deck chair, stool, desk, coffee table,
  picnic table, bench, park bench, bed, bunk bed, cot, bookshelf, bookcase, piano, grand piano, bathtub,
  double bed, workbench, throne, chest of drawers, wardrobe, staircase, truck, pickup truck, bus, school bus,
  van, camper van, taxi, jeep, convertible, limousine, police car, race car, ambulance, fire truck, tractor,
  aeroplane, helicopter, bicycle, wheelchair, wheelbarrow,
]

# Things that are round about the vertical, so that a figure of one is as deep as it is wide.
turned: [
  bottle, plastic bottle, glass bottle, drink can, tin, jar, candle, thermos, drinking glass, vase, bucket, bin,
  bowl, ball, balloon, traffic cone, toilet roll, barrel, apple, pear, orange, pumpkin, egg,
  cupcake, cake, ice cream, light bulb, mushroom, lighthouse, goblet, trophy,
]

# Marks that show no thing.
nothing: [scribble, random scribbled lines, tangle of lines, squiggle, straight line, dot]

# Rivals, so that a thing of no known kind is not given the nearest one's name.
others: [
  logo, word in capital letters, letter of the alphabet, number, symbol, emoji, cartoon character, monster,
  stuffed toy, toy car, toy truck, toy plane, toy boat, doll, action figure, figurine, face, hand, baby,
  backpack, handbag, duffel bag, suitcase, wallet, plastic bag, cardboard box, gift box, basket, bucket, bin,
  jar, drink can, tin, plastic bottle, glass bottle, shampoo bottle, spray bottle, tube of cream, thermos,
  drinking glass, mug, bowl, plate, saucepan, frying pan, kettle, teapot, jug, spoon, fork, knife, candle,
  toilet roll, tissue box, soap, toothbrush, hairbrush, sponge, towel, cushion, blanket, rug, curtain, cloth,
  shirt, jacket, dress, trousers, sock, glove, cap, hat, sneaker, boot, sandal, sunglasses, watch, ring,
  necklace, key, coin, book, notebook, pen, scissors, stapler, phone, laptop, keyboard, computer mouse,
  remote control, headphones, loudspeaker, camera, printer, monitor, game controller, alarm clock, fan, lamp,
  light bulb, radiator, door, window, mirror, picture frame, sign, microwave oven, refrigerator, cupboard,
  vacuum cleaner, iron, hammer, screwdriver, drill, ball, balloon, umbrella, bicycle, scooter, pushchair,
  shopping trolley, wheel, traffic cone, fire hydrant, potted plant, flower, leaf, tree, bush, rock, shell,
  statue, building, fruit, vegetable, loaf of bread, sandwich, cake, packet of snacks, dog, cat, bird, insect,
  lizard, hamster, person, circle, square, triangle, star, heart, arrow, cloud, sun, moon,
]
