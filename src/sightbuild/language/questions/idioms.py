"""Roundabout ways of asking, rewritten as the plain ones that the solver reads."""

from sightbuild.language.questions.words import CAMERA, NUMBER, PLACE, THING, UNIT, rewritten

_LENGTH = rf"{NUMBER} {UNIT}"
_MAY = r"(?:would|will|could|can|does|do)"
_SQUEEZES = r"(?:fit|slide|pass|go|squeeze)"

# On the words as they were typed, so that none of these is taken for the name of a thing.
_IN_WORDS = (
    (r"^(?:(?:hey|hi|hello|ok|okay|so|well|quick question)\W+)+|\b(?:thanks|thank you)\W*$", ""),
    (
        r"^(?:i am (?:curious|wondering)|check|verify|decide|determine|say|see) (?:if|whether) ",
        "is it true that ",
    ),
    (r"\b(is it|is|are) right(?= that\b| to say\b| about the\b)", r"\1 true"),
    (r"\b((?:statement|claim|sentence|option|answer)s? (?:is|are)) right(?=\W*$)", r"\1 true"),
    (r"\b(?:any|some)where (?:but|else than|other than)\b|\bfar from being\b", "not"),
    (r"^(?:not listed|(?:some(?:thing|where) else|other))$", "none"),
    (r"^((?:the|an?) [^?]*), right\?$", r"\1?"),
    (r"\b(?:wrong|incorrect|inaccurate|untrue|mistaken|a lie|not (?:true|correct|the case))\b", "false"),
    (
        r"^(none|neither|all) of (?:the (?:other )?)?(?:above|below|options|answers|choices|these|those|them)"
        r"(?: options| answers| choices)?(?: (?:is|are) (?:true|correct|right))?$",
        r"\1 of these",
    ),
    (r"^(?:name|identify) the (object|thing|item) (?:that is )?", r"which \1 is "),
    (r"\b(?:let's|let us) (?:say|assume|suppose|imagine)\b|\bpretend\b", "suppose"),
    (r"\b(?:picture|imagine|put|place) yourself\b", "suppose you are"),
    (r"\b(the|a) (?:range|spacing|baseline|offset)\b(?= from| between)", r"\1 distance"),
    (r"\bcamera ?(?:man|woman|person|operator)\b|\bcameras(?= for| of)", "camera"),
    (rf"\bno (?:more|greater|f[au]rther) than (?={NUMBER})", "at most "),
    (rf"\bno (?:less|fewer|closer|nearer) than (?={NUMBER})", "at least "),
    (rf"\ba couple of (?={UNIT})", "2 "),
    (rf"\b(\d+|one|two|three) and a half (?={UNIT})", lambda found: f"{_count(found[1])}.5 "),
    (rf"\b(\d+) ({UNIT}) and a half\b", r"\1.5 \2"),
    (rf"\b({_LENGTH})( \w+)? or (more|less)\b(?! than)", r"\3 than \1\2"),
    (r"\bwithin (?:an )?arm's (?:reach|length)\b", "within 0.8 m"),
    (r"\b(?:tiniest|littlest)\b", "smallest"),
    (r"\bdwarfs?\b(?= the)", "look bigger than"),
    (r"\b(?:comes?|reach(?:es)?|stands?|goes|go) (?:up )?higher than\b", "stand taller than"),
    (r"\b(?:rises?|towers?) (?:up )?(?:above|over)\b", "stand taller than"),
    (
        rf"\b(?:stretch|extend|reach|run)\w* (?:f[au]rther than|more than|over|beyond) (?={NUMBER})",
        "measure longer than ",
    ),
    (r"\bfrom end to end\b", "long"),
    (r"\bha(?:s|ve) (?:the|a) (larg|bigg|small)(er|est) (?:top|surface|footprint|area)\b", r"is \1\2"),
    (r"\b(?:bump|run|walk) into first\b|\b(?:get|come) to first\b", "reach first"),
    (r"\b(?:veer|swerve|swivel|spin|twist|whirl)(?:s|ed|led)?\b|\bspun\b", "turn"),
    (r"\b(?:has|have|did) (?:someone|somebody|anyone|i|we|you) (?:left|leave|put)\b(?= the| a | my)", "is"),
    (r"\b(most|more|less|least) (?:remote|far off)\b", r"\1 distant"),
    (r"\b(?:anywhere|somewhere|ever)\b ", ""),
    (r"\bhow long is the (?:straight |direct )?(?:path|way|walk|line)\b", "what is the distance"),
    (r"\bwhat is the bearing of\b", "where is"),
    (
        r"\b(?:strafe|drift|slide|sidestep|shuffle)(?:s|d|ed|ped)?\b"
        r"(?=\W*$| (?:to the )?(?:left|right|from|back|for))",
        "move",
    ),
    (
        r"\b(?:aimed|pointed|angled|turned|looking|pointing|facing) (?:more|f[au]rther) (?=to|left|right)",
        "turned ",
    ),
    (r"\bor (?:more|f[au]rther) (?=to the (?:left|right)\b)", "or "),
    (r"\b(left|right)wards? of\b", r"\1 of"),
    (r", (?:is|are|was|were|does|do|did) not (?:it|they|i|we|you)\W*$", "?"),
    (
        r"\bdeeper (?:in|into) the (?:scene|room|picture)\b|\bf[au]rther "
        r"(?:to|toward|in) the (?:back|rear)\b",
        "farther",
    ),
    (
        r"\b(?:more )?in the (fore|back)ground (?:compared (?:to|with)|relative to|than)\b",
        lambda found: f"{'nearer' if found[1] == 'fore' else 'farther'} than",
    ),
    (r"\bat (?:my|your) back\b", "behind me"),
    (r"\bof the (?:middle|center) of\b", "of"),
    (r"\bhardly any\b|\bnone at all\b", "none"),
    (r"\bas (?:i|we|you) see (?:it|them)\b|\bfrom (?:my|our) (?:position|place|spot)\b", "in my view"),
    (r"\b(?:will|would|do|can) (?:i|we|you) (?:find|see)\b", "is"),
)

# On text in which things, images and the viewer are tokens.
_IN_TOKENS = (
    (rf"\bis it true that ({PLACE}) (is|are)\b", r"\2 \1"),
    (rf"\b(?:taking|using|with) ({CAMERA}) as ME\b|\b(?:going|judging) by ({CAMERA})", r"in \1\2"),
    (rf"\bas ({CAMERA}) (?:shows|sees|has) (?:it|them)\b", r"in \1"),
    (rf"\bME (are|am|were) in ({THING}) 's (?:place|position|shoes)\b", r"ME \1 \2"),
    (
        rf"\bwith ({THING}) (?:straight |directly )?(?:in front|ahead) of ME (?:while|as|when) (.+?) ,",
        r"\2 , facing \1 ,",
    ),
    (
        rf"^(?:in order )?to (?:look at|face|see) ({THING})(.*?) ,? "
        rf"?(?:do|should|must|would) ME (?:need to |have to )?turn\b",
        r"is \1\2 to the",
    ),
    (rf"\bon ({THING}) 's (left|right) in ME\b", r"\2 of \1"),
    (r" in ME(?= [?.,]|$)", ""),
    (
        rf"\bis it a (longer|shorter) (?:walk|way|distance) to ({THING}) than to\b",
        lambda found: f"is {found[2]} {'farther' if found[1] == 'longer' else 'nearer'} than",
    ),
    (
        rf"\bcomes? (before|after) ({THING}) ,? ?(?:reading |going |from )*left to right\b",
        lambda found: f"stand {'left' if found[1] == 'before' else 'right'} of {found[2]}",
    ),
    (
        rf"\bthe distance (?:between|from) ({PLACE}) (?:and|to) ({PLACE}) "
        rf"(?:(greater|larger|bigger|longer|more)|\w+er|less) "
        rf"than (?:the distance |that )?(?:between|from) ({PLACE}) (?:and|to) ({PLACE})",
        lambda found: (
            f"{found[1]} {'farther from' if found[3] else 'closer to'} {found[2]} than "
            f"{found[4]} is to {found[5]}"
        ),
    ),
    (
        rf"\bare ({PLACE}) and ({PLACE}) (closer|nearer|f[au]rther) "
        rf"(?:together|apart|to each other) than ({PLACE}) and ({PLACE})",
        r"is \1 \3 to \2 than \4 is to \5",
    ),
    (rf"\b(?:in|on) the (left|right) (?:half|part) of ({CAMERA})", r"to the \1 in \2"),
    (rf"^({CAMERA}) :", r"in \1 ,"),
    (rf"\b(?:facing|looking) the way ({CAMERA}) does\b|\bif ME is that of ({CAMERA})", r"in \1\2"),
    (rf"({THING}) , (is|does) it\b", r"\2 \1"),
    (rf"^comparing ({CAMERA}) (?:with|to|and) ({CAMERA})", r"from \1 to \2"),
    (
        rf"\b({CAMERA}) and ({CAMERA}) (?:taken|shot|captured) (?:from|at|in) "
        rf"(?:about |roughly )?the same (?:spot|place|position)",
        r"\1 and \2 less than 0.25 m apart",
    ),
    (
        rf"\bis ({CAMERA}) (?:looking|facing|pointing) (?:in )?(?:roughly |about "
        rf"|nearly )?the same (?:direction|way) as ({CAMERA})",
        r"from \2 to \1 , did ME turn less than 25 degrees",
    ),
    (
        rf"\bdo ({CAMERA}) and ({CAMERA}) (?:face|look|point) (?:in )?(?:roughly "
        rf"|about )?(the same|opposite) (?:direction|way)s?",
        lambda found: (
            f"from {found[1]} to {found[2]} , did ME turn "
            + ("more than 150 degrees" if found[3] == "opposite" else "less than 25 degrees")
        ),
    ),
    (
        rf"\b{_MAY} ({THING}) {_SQUEEZES} (?:under|below|beneath) .*?({_LENGTH}) "
        rf"(?:of clearance|high|tall)\b",
        r"is \1 less than \2 tall",
    ),
    (
        rf"\b{_MAY} ({THING}) fit (?:in|into|against|along) [^,?]*?({_LENGTH}) long\b",
        r"is \1 less than \2 long",
    ),
    (
        rf"\b(?:{_MAY}|is) a ({_LENGTH}) (?:long "
        rf")?(?:cable|cord|rope|string|wire|tape) (?:reach|stretch|long enough to \w+) "
        rf"from ({PLACE}) to ({PLACE})",
        r"is the gap between \2 and \3 less than \1",
    ),
)


def _count(word: str) -> str:
    return {"one": "1", "two": "2", "three": "3"}.get(word, word)


def plain_words(text: str) -> str:
    return rewritten(text, _IN_WORDS).strip()


def plain_tokens(text: str) -> str:
    return rewritten(text, _IN_TOKENS)
