"""The library's errors and notes, with options named as flags."""

from sightbuild.messages import Message, Option, worded

# Further advice that only the command line can give, by the message's code.
_COMMANDS = {
    "unknown-kind": (
        "`sightbuild kinds` lists what it knows. "
        "For anything else, paste `sightbuild guide` into a chatbot and give its reply as --blueprint."
    ),
    "object-not-found": "`sightbuild locate SCENE` lists the everyday things that it finds.",
}


def flag(option: Option) -> str:
    if option.name == "text":
        return "a prompt"
    name = option.name.replace("_", "-")
    if option.value is False:
        return f"--no-{name}"
    if option.value is None or option.value is True:
        return f"--{name}"
    value = str(option.value)
    return f'--{name} "{value}"' if " " in value else f"--{name} {value}"


def with_flags(text: str) -> str:
    advice = _COMMANDS.get(text.code) if isinstance(text, Message) else None
    return f"{worded(text, flag)} {advice}" if advice else worded(text, flag)
