"""Arithmetic on named numbers: + - * /, brackets and a few functions. It is parsed, and never executed."""

import math
import operator
import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from sightbuild.blueprints.faults import MAX_FORMULA, MAX_NUMBER

_TOKEN = re.compile(r"[0-9]+\.?[0-9]*|\.[0-9]+|[A-Za-z_]\w*|\S", re.ASCII)
NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_BINARY = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
FUNCTIONS: dict[str, Callable[[float], float]] = {
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "sqrt": math.sqrt,
    "abs": abs,
    "whole": math.floor,
}


@lru_cache(maxsize=4096)
def _postfix(formula: str) -> tuple[float | str, ...]:
    if len(formula) > MAX_FORMULA:
        raise ValueError(f"it is longer than the limit of {MAX_FORMULA} characters")
    tokens = ["", *reversed(_TOKEN.findall(formula))]
    steps: list[float | str] = []

    def chain(operators: tuple[str, str], operand: Callable[[], None]) -> None:
        operand()
        while tokens[-1] in operators:
            sign = tokens.pop()
            operand()
            steps.append(sign)

    def total() -> None:
        chain(("+", "-"), lambda: chain(("*", "/"), factor))

    def factor() -> None:
        token = tokens.pop()
        if token in ("+", "-"):
            steps.append(0.0)
            factor()
            steps.append(token)
        elif token == "(":
            total()
            if tokens.pop() != ")":
                raise ValueError("a bracket is not closed")
        elif token in FUNCTIONS:
            factor()
            steps.append(token)
        elif NAME.fullmatch(token):
            steps.append(token)
        elif token.isascii() and token.replace(".", "").isdigit():
            steps.append(float(token))
        else:
            raise ValueError("a number is missing")

    total()
    if tokens[-1]:
        raise ValueError(f"a comma or one of + - * / should come before {tokens[-1]!r}")
    return tuple(steps)


def names_in(formula: str) -> list[str]:
    """The named numbers that a formula needs. A ValueError says why it cannot be read."""
    words = [step for step in _postfix(formula) if isinstance(step, str)]
    return [word for word in words if word not in _BINARY and word not in FUNCTIONS]


def value_of(formula: str, numbers: Mapping[str, float]) -> float:
    """A ValueError says why the formula has no value."""
    stack: list[float] = []
    try:
        for step in _postfix(formula):
            if isinstance(step, float):
                stack.append(step)
            elif step in _BINARY:
                stack[-2:] = [_BINARY[step](*stack[-2:])]
            else:
                stack.append(FUNCTIONS[step](stack.pop()) if step in FUNCTIONS else numbers[step])
    except ArithmeticError as error:
        raise ValueError("it divides by zero") from error
    if not abs(stack[0]) <= MAX_NUMBER:
        raise ValueError(f"it is beyond the limit of {MAX_NUMBER:,}")
    return round(stack[0], 6)
