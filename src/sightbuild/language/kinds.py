"""The kinds of thing that the learned shape model knows, and the words that people use for them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LearnedKind:
    """A kind, the other nouns that ask for it (subtypes too), and the brick colour that suits it."""

    name: str
    synonyms: tuple[str, ...]
    color: str


_GREY, _DARK_GREY, _BROWN = "light bluish grey", "dark bluish grey", "reddish brown"

_TABLE = (
    ("chair", "red", "armchair, seat, dining chair, office chair, recliner, stool, throne"),
    ("table", _BROWN, "desk, dining table, coffee table, side table, kitchen table, workbench"),
    ("sofa", "blue", "couch, settee, loveseat, love seat, sectional, divan"),
    ("car", "red", "automobile, motorcar, sedan, saloon, hatchback, coupe, suv, jeep, taxi, sports car"),
    ("boat", "blue", "vessel, watercraft, sailboat, sailing boat, yacht, sailing ship, pirate ship, galleon"),
    ("boat", "blue", "ship, steamship, steamboat, ocean liner, ferry, tugboat, rowboat, rowing boat, canoe"),
    ("truck", "orange", "lorry, box truck, delivery truck, van, pickup, pickup truck, dump truck, tipper"),
    ("truck", "orange", "fire engine, fire truck, ambulance, camper van"),
    ("bus", "yellow", "coach, minibus, city bus, school bus, double-decker, double decker bus"),
    ("train", "green", "locomotive, steam train, steam engine, steam locomotive, railway engine"),
    ("aeroplane", "white", "airplane, plane, aircraft, airliner, jet, jumbo jet, fighter jet, biplane"),
    ("helicopter", "yellow", "chopper, copter, whirlybird"),
    ("rocket", "white", "spaceship, spacecraft, rocket ship, space rocket, missile"),
    ("tank", "green", "army tank, battle tank, armoured vehicle, armored vehicle"),
    ("tractor", "green", "farm tractor"),
    ("house", "red", "home, cottage, cabin, hut, bungalow, farmhouse, townhouse, building"),
    ("tower", _GREY, "turret, watchtower, lighthouse, skyscraper, high-rise, tower block, eiffel tower"),
    ("castle", _GREY, "fortress, fort, stronghold, citadel, palace"),
    ("church", "tan", "chapel, cathedral, abbey, minster"),
    ("windmill", "tan", "mill"),
    ("pyramid", "tan", "egyptian pyramid, step pyramid, ziggurat, mayan temple"),
    ("bridge", _GREY, "footbridge, arch bridge, viaduct, aqueduct, suspension bridge"),
    ("arch", "tan", "archway, gateway, triumphal arch"),
    ("staircase", _GREY, "stairs, stairway, steps, flight of stairs"),
    ("fence", "white", "picket fence, railing, paling, ranch fence"),
    ("tree", "green", "oak, oak tree, apple tree, maple, pine, pine tree, fir, spruce, conifer"),
    ("tree", "green", "christmas tree, palm, palm tree"),
    ("mushroom", "red", "toadstool, fungus"),
    ("cactus", "green", "saguaro, cacti"),
    ("bed", "blue", "bedstead, single bed, twin bed, double bed, king-size bed, bunk bed, bunk"),
    ("bookshelf", _BROWN, "bookcase, bookshelves, shelf, shelves, shelving, shelving unit"),
    ("bench", _BROWN, "park bench, garden bench, pew"),
    ("lamp", "yellow", "table lamp, bedside lamp, floor lamp, standard lamp, desk lamp, reading lamp"),
    ("cabinet", _BROWN, "cupboard, wardrobe, closet, armoire, dresser, chest of drawers, sideboard"),
    ("piano", "black", "upright piano, grand piano, baby grand"),
    ("bathtub", "white", "bath, tub, bath tub"),
    ("toilet", "white", "loo, lavatory, wc, water closet"),
    ("television", "black", "tv, telly, tv set, monitor, computer monitor, flat screen"),
    ("bottle", "green", "wine bottle, beer bottle, water bottle, milk bottle, flask"),
    ("mug", "blue", "cup, coffee mug, coffee cup, tankard, stein, teacup, tea cup"),
    ("bowl", "orange", "dish, basin, soup bowl, salad bowl, cereal bowl, fruit bowl"),
    ("vase", "blue", "flower vase, urn, amphora"),
    ("goblet", "yellow", "chalice, wine glass, wineglass, trophy"),
    ("guitar", "orange", "acoustic guitar, ukulele, electric guitar, bass guitar"),
    ("crown", "yellow", "coronet, royal crown"),
    ("heart", "red", "love heart, valentine"),
    ("dog", _BROWN, "puppy, doggy, hound, labrador, beagle, terrier, husky, dachshund, sausage dog"),
    ("cat", "orange", "kitten, kitty, pussycat, tabby"),
    ("rabbit", "white", "bunny, bunny rabbit, hare"),
    ("horse", _BROWN, "pony, stallion, mare, foal, donkey, unicorn"),
    ("elephant", _DARK_GREY, "mammoth"),
    ("dinosaur", "green", "dino, t-rex, t rex, tyrannosaurus, raptor, velociraptor, stegosaurus"),
    ("dinosaur", "green", "brontosaurus, brachiosaurus, diplodocus, sauropod"),
    ("fish", "orange", "goldfish, clownfish, trout, salmon, tuna, shark"),
    ("duck", "yellow", "duckling, rubber duck, mallard, swan, goose"),
    ("penguin", "black", "emperor penguin"),
    ("turtle", "green", "tortoise, terrapin, sea turtle"),
    ("person", "blue", "human, figure, figurine, statue, man, boy, woman, girl, lady"),
    ("robot", _GREY, "android, droid, bot, mech"),
    ("snowman", "white", "snow man, snowperson"),
)


def _kinds() -> dict[str, LearnedKind]:
    """The table as kinds. A kind with many synonyms runs over several rows."""
    kinds: dict[str, LearnedKind] = {}
    for name, color, synonyms in _TABLE:
        earlier = kinds[name].synonyms if name in kinds else ()
        kinds[name] = LearnedKind(name, (*earlier, *synonyms.split(", ")), color)
    return kinds


KINDS = _kinds()
