"""Think-Capture's rewards: 1 for a right answer, 2 where the tools had misled, and 0.5 for the format."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from sightbuild.reasoning.model_prompts import read_answer
from sightbuild.training.reasoner.cases import Case

POSITIVE, NEGATIVE, FORMAT = 1.0, 2.0, 0.5
_TEXT = r"(?:(?!</?(?:think|answer)>).)+"
_FORMAT = re.compile(rf"\s*<think>{_TEXT}</think>\s*<answer>{_TEXT}</answer>\s*", re.DOTALL)


def is_right(reply: str, case: Case) -> bool:
    read = read_answer(reply, case.item.question)
    return read is not None and read[1] == case.item.answer


def reward_functions(cases: Sequence[Case], flat: bool) -> list[Callable[..., list[float]]]:
    """TRL's reward functions. With `flat`, a negative case is worth no more than a positive one."""

    def accuracy(completions: list[Any], case: list[int], log_metric: Any, **_: Any) -> list[float]:
        rewards = []
        for completion, one in zip(completions, (cases[index] for index in case), strict=True):
            right = is_right(completion[0]["content"], one)
            log_metric("negative" if one.negative else "positive", float(right))
            rewards.append(right * (NEGATIVE if one.negative and not flat else POSITIVE))
        return rewards

    def form(completions: list[Any], **_: Any) -> list[float]:
        return [FORMAT if _FORMAT.fullmatch(completion[0]["content"]) else 0.0 for completion in completions]

    return [accuracy, form]
