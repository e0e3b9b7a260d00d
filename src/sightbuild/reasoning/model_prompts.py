"""What the model is asked in the Think and Reason steps, and how its replies are read."""

import re
from collections.abc import Sequence

from sightbuild.language.questions.options import Question
from sightbuild.language.questions.words import IMAGE
from sightbuild.language.vocabulary import DIRECTIONS
from sightbuild.scenes.things import describe, singular

MOST_TARGETS = 8
TARGET_TOKENS = 40
_LONGEST_ANSWER = 400


def targets_prompt(question: Question) -> str:
    return (
        f"Question: {question.text}\n"
        "Do not answer yet. List the objects whose positions must be measured to answer, one name a line, "
        'and nothing else. If only the cameras matter, write "none".'
    )


def read_targets(reply: str, nouns: Sequence[str]) -> list[str] | None:
    """The names that the reply lists. None unless it is a list, with some of the question's `nouns` in it."""
    lines = re.split(r"[\n,;]", re.sub(r"(?s)^.*</think>", "", reply.lower()))
    names = [re.sub(r"^[\s\d.)*•-]*(?:(?:the|an?) )?|[\s.*]+$", "", line) for line in lines]
    names = list(
        dict.fromkeys(singular(name) for name in names if name and not re.match(rf"{IMAGE}s?\b", name))
    )
    if names == ["none"]:
        return None if nouns else []
    listed = all(
        re.fullmatch(r"[^\W\d]+(?:[ -][^\W\d]+){0,3}", name)
        and name.split()[-1] not in {"yes", "no", *DIRECTIONS}
        for name in names
    )
    if not listed or not 0 < len(names) <= MOST_TARGETS:
        return None
    shared = {describe(name)[0] for name in names} & {describe(noun)[0] for noun in nouns}
    return names if shared or not nouns else None


def _picture_order(frames: Sequence[int]) -> list[str]:
    if list(frames) == [0]:
        return []
    return [f"The pictures are, in this order: {', '.join(f'image {index + 1}' for index in frames)}."]


def brief_opening(question: Question, frames: Sequence[int]) -> str:
    """A brief prompt, up to the end of its question."""
    return "\n".join([*_picture_order(frames), question.stem])


def reason_prompt(
    question: Question, frames: Sequence[int], state: str, think: bool, brief: bool = False
) -> str:
    """A `brief` one, for an adapter that was trained on such, has no instructions and the state last."""
    if brief:
        options = " ".join(f"{letter}. {text}" for letter, text in question.options.items())
        return "\n".join(filter(None, [brief_opening(question, frames), options, state]))
    lines = _picture_order(frames)
    if state:
        lines.append(f"Measurements, which may be wrong:\n{state}")
    lines.append(f"Question: {question.stem}")
    lines += [f"{letter}. {text}" for letter, text in question.options.items()]
    mark = "number" if "1" in question.options else "letter"
    what = f"the {mark} of your choice" if question.options else "a short answer"
    reasoning = "Reason briefly inside <think></think>, then put" if think else "Put only"
    return "\n".join([*lines, f"{reasoning} {what} inside <answer></answer>."])


def read_answer(reply: str, question: Question) -> tuple[str, str | None] | None:
    """The answer and its letter. None if the reply gives no answer, several, or one that is no option."""
    said = re.sub(r"(?is)^.*</think>|<think>.*$", "", reply[-20_000:]).strip()
    tagged = {found.strip() for found in re.findall(r"(?i)<answer>((?:[^<]|<(?=[ \d]))*)</answer>", said)}
    if len(tagged) > 1 or not (tagged or question.options):
        return None
    text = " ".join(
        "".join(filter(str.isprintable, " ".join((tagged.pop() if tagged else said).split()))).split()
    )
    if not question.options:
        return (text, None) if len(text) <= _LONGEST_ANSWER and any(map(str.isalnum, text)) else None
    letter = _letter(text[:_LONGEST_ANSWER], question.options)
    return (question.options[letter], letter) if letter else None


def repeats_state(answer: str, state: str) -> bool:
    """Whether the answer is a piece of the state, or in its form, as a small model's often is."""
    names = [line.partition(":")[0] for line in state.splitlines()]
    figures = re.search(r"\d,? -?\d\S*,? -?\d", answer)
    copied = answer in state and (len(answer.split()) > 3 or any(map(str.isdigit, answer)))
    return bool(state) and bool(figures or copied or any(f"{name}:" in answer for name in names))


def _letter(text: str, options: dict[str, str]) -> str | None:
    def bare(words: str) -> str:
        return " ".join(re.findall(r"\w+", words.lower())).removeprefix("the ")

    said = re.sub(r"^(?:(?:correct |final )?(?:answer|option|choice)(?: is)? )+", "", bare(text))
    forms = {
        letter: (letter.lower(), bare(words), bare(f"{letter} {words}")) for letter, words in options.items()
    }
    fits = [letter for letter, each in forms.items() if said and said in each]
    return fits[0] if len(fits) == 1 else None
