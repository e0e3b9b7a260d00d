"""The library's errors and notes, with options named as flags."""

from sightbuild.messages import Option, worded


def flag(option: Option) -> str:
    name = option.name.replace("_", "-")
    if option.value is False:
        return f"--no-{name}"
    if option.value is None or option.value is True:
        return f"--{name}"
    value = str(option.value)
    return f'--{name} "{value}"' if " " in value else f"--{name} {value}"


def with_flags(text: str) -> str:
    return worded(text, flag)
