"""Turns of phrase that the reader's network reads badly, each with a plainer one that means the same.

The patterns match text as `words.marked_text` returns it.
"""

from sightbuild.language.questions.words import NUMBER, UNIT, rewritten
from sightbuild.language.vocabulary import any_of
from sightbuild.scenes.things import COLOURS, SHAPES

# Pieces of patterns. A and B stand for the names of things, which are left for the network to parse.
WORDS = r"[^.?!,:;]{1,80}?"
A, B = rf"(?P<a>{WORDS})", rf"(?P<b>{WORDS})"
THE_A = rf"(?P<a>it|(?:the|my|our|this|that) {WORDS})"
LENGTH = rf"{NUMBER} {UNIT}"
BE = r"\b(?:is|are)"
WOULD = r"\b(?:would|will|could|can|does|do|should)"
END = r"(?=$|[.?!,])"

_START = r"(?:^|(?<=[.?!,:] ))"
_ONLY = r"(?:just|only|exactly)"
_HERE = r"(?: (?:in )?(?:here|there|(?:the|this) (?:room|scene|scan))| anywhere)?"
_PEOPLE = r"(?:people|guests|persons|of us)"
_QUALITY = any_of(COLOURS | SHAPES)
_SIZED = r"\b(?:tall|high|height|long|length|wide|width|deep|depth)"
_AXES = {
    "front to back": "deep", "back to front": "deep", "end to end": "long", "side to side": "wide",
    "top to bottom": "tall", "bottom to top": "tall",
}  # fmt: skip
_NO_THING = (
    r"(?!(?:is|are|was|were|from|to|between|do|does|did|would|will|must|should|away|apart|in|of|it)\b)"
)

_COUNTS = (
    (rf"{BE} there (?:any )?{A},? (?:and )?if so,? how many{END}", r"how many \g<a> are there"),
    (
        rf"{_START}(?:{BE} there )?(?:{_ONLY} )?(?:the )?(?:one|\d+) (?!{UNIT}|degrees){A},? or "
        rf"(?:{BE} there )?(?:{_ONLY} )?(?:one|\d+|several|multiple|many){END}(?:\? how many)?",
        r"how many \g<a> are there",
    ),
    (rf"{BE} there (?:{_ONLY} (?:the )?(?:one|1|a single)|a single) ", "are there exactly 1 "),
    (rf"{BE} there a couple of ", "are there at least 2 "),
    (
        rf"\b(?:are there|do (?:we|i) have|have (?:we|i) got) enough {A} (?:for|to seat) (\d+)"
        rf"(?: {_PEOPLE})?{END}",
        r"are there at least \2 \g<a>",
    ),
    (rf"{WOULD} (\d+) {_PEOPLE} (?:each|all) (?:get|have) an? {A}{END}", r"are there at least \1 \g<a>"),
    (rf"\bdo (?:the )?{A} outnumber (?:the )?{B}{END}", r"are there more \g<a> than \g<b>"),
    (rf"^{A}[,:] how many\W*$", r"how many \g<a> are there?"),
    (rf"{BE} there no ", "is there any "),
    (rf"^no {A}{_HERE}\?", r"is there any \g<a>?"),
    (
        rf"\b(?:does|do) (?:the|an?|any) {A} (?:appear|show up|turn up) (?:anywhere|at all){END}",
        r"is there any \g<a>",
    ),
)
_DISTANCES = (
    (r"(?<=\w) (?:over|across|all the way) to (?=the )", " to "),
    (
        rf"^if (?:i|you|we) \w+(?: an? \w+)? from (the {WORDS}) to (the {WORDS}), "
        r"how far (?:would|is|will) (?:that|it)\b[^,?]*",
        r"how far is \1 from \2",
    ),
    (
        rf"^(?:if i (?:walk|go|went|walked)|walking|going) (?:straight )?to {THE_A}, "
        rf"how (far|many {UNIT}) (?:is|would) (?:that|it)(?: be)?{END}",
        r"how \2 is it to \g<a>",
    ),
    (
        rf"\b(how far|how many {UNIT}) (?:do|would|will|must) i (?:(?:have|need) to )?(?:walk|go) to "
        rf"(?:(?!the |from )\w+ ){{2,5}}(the (?:(?! the | from )[\w ]){{1,40}}){END}",
        r"\1 is it to \2",
    ),
    (
        rf"^(?:distance|how far):? {_NO_THING}(?:the )?{A} to (?:the )?{B}(?: center)?{END}",
        r"how far is the \g<a> from the \g<b>",
    ),
    (rf"\bhow far is the (?:edge|side) of {A} from {B}{END}", r"what is the gap between \g<a> and \g<b>"),
    (
        rf"\b(?:am i|was i|is the camera|was the camera) (closer to|nearer(?: to)?|f[au]rther from) {THE_A} "
        r"in (@\d+) or (?:in )?(@\d+)",
        r"which picture was taken \1 \g<a>, \3 or \4",
    ),
    (rf"\b(within {LENGTH} of {WORDS}),? or (?:f[au]rther|not)(?: away)?{END}", r"\1"),
)
_SIZES = (
    (rf"({_SIZED}[^.?!]*?),? (?:from )?{any_of(_AXES)}", r"\1"),
    (rf"({LENGTH}) (?:from )?({any_of(_AXES)})", lambda found: f"{found[1]} {_AXES[found[2]]}"),
    (rf"\bdoes {THE_A} measure (?={WORDS}{_SIZED})", r"is \g<a> "),
    (r"\b(?:what|how) about (?=its )", "what is "),
    (r"\bits (height|length|width|depth|size|colou?r)\b", r"the \1 of it"),
    (rf"^measure (?!.*(?:{_SIZED}|distance|gap|diameter)){THE_A}(?: for me)?{END}", r"how big is \g<a>"),
    (rf"\bhow far up does {THE_A} (?:come|go|reach)\b", r"how tall is \g<a>"),
    (rf"{BE} {A} (?:closer|nearer)(?: to)? (?={LENGTH} or )", r"is \g<a> "),
    (rf"\bthan (?:an?|my|our) ({LENGTH})(?: (?:tall|high|long|wide))? \w+{END}", r"than \1"),
    (r"\btakes up (?:more|the most) (?:room|space)\b(?! than)", "is bigger"),
    (r"\btakes up (?:less|the least) (?:room|space)\b(?! than)", "is smaller"),
    (r"\b(bigger|larger) across\b", "longer"),
    (r"\b(?:slightly|a (?:little )?bit|a little|a tad) (?=\w+er than (?!\d))", ""),
)
_OTHERS = (
    (r"^(?!wh|it )(?:the )?(\w+(?: \w+)?)(?:'s)? colou?r\W*$", r"what colour is the \1?"),
    (r"^(?:point|direct|lead|guide) me to ", "where is "),
    (rf"\b(?:which|what) end of {A} is {B} (?:at|on)\b", r"which side of \g<a> is \g<b> on"),
    (r"\bto the (left|right)(?: hand)? side\b(?! of)", r"on the \1"),
    (r"\b(?:hung|hanging|mounted) on the wall (?=above|over|behind|next|beside)", ""),
    (
        rf"\bwhich (\w+) has {THE_A} on(?: top of)? it[,:] (the {_QUALITY}) (?:one|\1) or (the {_QUALITY}) "
        r"(?:one|\1)",
        r"is \g<a> on \3 \1 or on \4 \1",
    ),
    (r"^of the (?:\d+ )?(\w+)s, which(?: one)? (?=is )", r"which \1 "),
    (
        rf"^which (?!one )(\w+) (is {WORDS})[,:] (?:the )?({_QUALITY}|left|right)(?: one)? or "
        rf"(?:the )?({_QUALITY}|left|right)(?: one)?{END}",
        r"which \2, the \3 \1 or the \4 \1",
    ),
)


def plainer(text: str) -> str:
    """The text with each of those turns of phrase replaced."""
    return rewritten(text, (*_COUNTS, *_DISTANCES, *_SIZES, *_OTHERS))
