"""A language model, with or without vision, behind any server that speaks OpenAI's chat API."""

import base64
import io
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Literal, NamedTuple
from urllib.parse import urlsplit

import numpy as np
from PIL import Image

from sightbuild.errors import BadInput, needs_extra
from sightbuild.messages import Message, Option

KEY_VARIABLE = "SIGHTBUILD_VLM_KEY"
RETRIES = 2
THINKING_TOKENS = (8192, 32768)  # Added in turn to the budget of a model that spends it on thought.
_HEADERS = "OPENAI_CUSTOM_HEADERS"
_REASONED_TOKENS, _DIRECT_TOKENS = 1024, 64
_REASON_CHARACTERS = 300
# What servers answer to a picture that they cannot take. llama.cpp's is 500, and OpenRouter's 404.
_NO_PICTURES = (400, 404, 413, 415, 422, 500, 501)


class Turn(NamedTuple):
    """One message of a chat. `pictures` are RGB arrays, which are shown before the text."""

    role: Literal["system", "user", "assistant"]
    text: str
    pictures: Sequence[np.ndarray] = ()


class NoReply(BadInput):
    """The server works, but the model declined this request or did not finish its reply."""


class _Reply(NamedTuple):
    text: str
    cut_off: bool
    reasoned: bool  # Whether the server reported thought apart from the text.

    @property
    def said(self) -> str:
        """The reply without the reasoning that some servers leave in it."""
        return self.text.rpartition("</think>")[2].partition("<think>")[0].strip()

    @property
    def thinks(self) -> bool:
        return self.reasoned or not self.said or "think>" in self.text


class ServedVlm:
    """A client for a served model. It sends only the key in KEY_VARIABLE, and follows no redirect.

    A parameter that the server has rejected is not sent again. `sees_pictures` becomes False once the server
    has rejected optional pictures.
    """

    def __init__(self, url: str, model: str | None, timeout_s: float) -> None:
        try:
            place = urlsplit(url)
            sound = place.scheme in ("http", "https") and place.hostname and place.port != 0
        except ValueError:
            sound = False
        if not sound or place.username or place.query or not url.isprintable():
            cause = "{vlm} takes a server's plain address, such as http://localhost:8000/v1."
            raise BadInput(
                Message("bad-address", cause, f"Put its key in {KEY_VARIABLE}.", vlm=Option("vlm"))
            )
        with needs_extra("remote"):
            import openai

        local = place.hostname in ("localhost", "127.0.0.1", "::1")
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise BadInput(f"{KEY_VARIABLE} holds characters that no key has. Set it again.")
        self._url, self._named = url, model
        self.tokens: Counter[str] = Counter()
        self.sees_pictures = True
        # Older servers know only `max_tokens`, and pass over its successor in silence.
        self._limit_name, self._sampling, self._thinking_tokens = "max_tokens", {"temperature": 0}, 0
        # The client would add the caller's OpenAI account and headers from the environment.
        inherited = [line.partition(":")[0].strip() for line in os.environ.get(_HEADERS, "").splitlines()]
        headers: dict[str, Any] = dict.fromkeys(
            ["OpenAI-Organization", "OpenAI-Project", *filter(None, inherited)], openai.Omit()
        )
        self._client = openai.OpenAI(
            base_url=url if place.path.strip("/") else f"{url.rstrip('/')}/v1",
            api_key=self._key or "none",
            timeout=timeout_s,
            max_retries=RETRIES,
            default_headers=headers | {"Authorization": f"Bearer {self._key or 'none'}"},
            http_client=openai.DefaultHttpxClient(follow_redirects=False, trust_env=not local),
        )

    def chat(self, turns: Sequence[Turn], budget: int, *, optional_pictures: bool = False) -> str:
        """The model's whole next message, without its thought. Raises `NoReply` if there is none.

        `budget` is the tokens that the message should need. More are allowed if it is cut off. With
        `optional_pictures`, a server that rejects pictures is sent the text alone.
        """
        return self._whole_reply(turns, budget, optional_pictures).said

    def complete(self, images: Sequence[np.ndarray], prompt: str, most_tokens: int) -> str:
        """The reply to one prompt, or "" if the model gives none that is whole."""
        try:
            return self.chat([Turn("user", prompt, images)], most_tokens)
        except NoReply:
            return ""

    def answer(self, images: Sequence[np.ndarray], prompt: str, letters: str, think: bool) -> str:
        budget = _REASONED_TOKENS if think else _DIRECT_TOKENS
        return self._whole_reply([Turn("user", prompt, images)], budget, False, "</answer>").text

    @cached_property
    def _model(self) -> str:
        if self._named:
            return self._named
        with self._explained():
            names = [model.id for model in self._client.models.list().data]
            listed = self._shown(", ".join(names[:20])) or "it lists none"
        if len(names) != 1:
            cause = "Name one of the server's models with {option}: {names}."
            raise BadInput(Message("which-model", cause, option=Option("vlm_model"), names=listed))
        return names[0]

    def _whole_reply(
        self, turns: Sequence[Turn], budget: int, optional_pictures: bool, last_words: str = ""
    ) -> _Reply:
        """Ask again with more tokens while the reply is cut off before its `last_words`."""
        extra, thinks = self._thinking_tokens, False
        while True:
            reply = self._reply(turns, budget + extra, optional_pictures)
            thinks = thinks or reply.thinks
            if not reply.cut_off or (last_words and last_words in reply.said):
                break
            steps = THINKING_TOKENS if thinks else (max(3 * budget, _REASONED_TOKENS),)
            if not (more := next((step for step in steps if step > extra), 0)):
                cause = "The model at {url} did not finish its reply in {tokens:,} tokens."
                cure = "Give it a longer context, or use another model."
                raise NoReply(Message("reply-cut-off", cause, cure, url=self._url, tokens=budget + extra))
            extra = more
        if thinks and extra:
            self._thinking_tokens = max(extra, THINKING_TOKENS[0])
        return reply

    def _reply(self, turns: Sequence[Turn], budget: int, optional_pictures: bool) -> _Reply:
        import openai

        model, shown = self._model, self.sees_pictures or not optional_pictures
        with self._explained():
            try:
                response = self._create(model, [_encoded(turn, shown) for turn in turns], budget)
            except openai.APIStatusError as error:
                droppable = shown and optional_pictures and any(len(turn.pictures) for turn in turns)
                if not droppable or error.status_code not in _NO_PICTURES:
                    raise
                response = self._create(model, [_encoded(turn, False) for turn in turns], budget)
                self.sees_pictures = False
            return self._read(response)

    def _create(self, model: str, messages: list[Any], budget: int) -> Any:
        """One completion. A parameter that the server names in a refusal is changed or left out."""
        import openai

        limited = True
        while True:
            options = self._sampling | ({self._limit_name: budget} if limited else {})
            try:
                return self._client.chat.completions.create(model=model, messages=messages, **options)
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                reason = _reason(error.body).lower()
                unsupported = re.search(r"(?:un|not )support|instead|deprecated", reason)
                if "max_tokens" in options and "max_tokens" in reason and unsupported:
                    self._limit_name = "max_completion_tokens"
                elif self._sampling and "temperature" in reason:
                    self._sampling = {}
                elif limited and re.search(r"max_\w*tokens|context (?:length|size|window)", reason):
                    limited = False  # The budget is more than the model has, so its own limit holds.
                else:
                    raise

    def _read(self, response: Any) -> _Reply:
        if error := getattr(response, "error", None):  # Gateways pass a provider's on with status 200.
            raise self._refusal("reported an error", error)
        choice, usage = response.choices[0], response.usage
        message, ending = choice.message, choice.finish_reason
        if usage:
            self.tokens.update(prompt=usage.prompt_tokens or 0, reply=usage.completion_tokens or 0)
        if (refusal := getattr(message, "refusal", None)) or ending == "content_filter":
            cause = "The model at {url} declined: {reason}"
            reason = self._shown(str(refusal or "its content filter stopped the reply."))
            raise NoReply(Message("model-declined", cause, url=self._url, reason=reason))
        if ending in ("error", "abort"):
            raise self._refusal("broke off its reply", getattr(choice, "error", None))
        text = message.content or ""
        if isinstance(text, list):  # Mistral's reasoning models reply in parts.
            text = "".join(part["text"] for part in text if part["type"] == "text")
        reasoned = any(getattr(message, name, None) for name in ("reasoning", "reasoning_content")) or bool(
            getattr(getattr(usage, "completion_tokens_details", None), "reasoning_tokens", 0)
        )
        return _Reply(text if isinstance(text, str) else "", ending == "length", reasoned)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Turn the client's errors into `BadInput`."""
        import openai

        server = f"The server at {self._url}"
        try:
            yield
        except BadInput:
            raise
        except openai.APITimeoutError as error:
            cause, data = "{server} did not reply in time.", {"server": server, "timeout": Option("timeout")}
            raise BadInput(Message("server-slow", cause, "Raise {timeout}.", **data)) from error
        except openai.APIConnectionError as error:
            raise BadInput(f"{server} cannot be reached. Is it running?") from error
        except openai.APIStatusError as error:
            status = error.status_code
            raise self._refusal(f"answered with status {status}", error.body, status) from error
        except (openai.APIError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise BadInput(
                f"{server} does not reply as OpenAI's chat API does. Check the address."
            ) from error

    def _refusal(self, what: str, body: object, status: int | None = None) -> BadInput:
        reason = self._shown(_reason(body))
        cause = 'The server at {url} {what}: "{reason}"' if reason else "The server at {url} {what}."
        cures = [] if reason and status != 404 else ["Check {model} and the server's log."]
        if status in (401, 403):
            cures = [f"Set {KEY_VARIABLE}."]
        data = {"url": self._url, "what": what, "reason": reason, "status": status}
        return BadInput(Message("server-refused", cause, *cures, **data, model=Option("vlm_model")))

    def _shown(self, text: str) -> str:
        """A server's message as one short printable line, without the key, which some servers repeat."""
        text = text.replace(self._key, "[key]") if self._key else text
        line = "".join(filter(str.isprintable, " ".join(text[: 10 * _REASON_CHARACTERS].split())))
        return line if len(line) <= _REASON_CHARACTERS else f"{line[:_REASON_CHARACTERS]}..."


def _reason(body: object) -> str:
    """The text in an error's body, in OpenAI's form, Google's or FastAPI's."""
    if isinstance(body, list):
        return " ".join(map(_reason, body))
    if isinstance(body, dict):
        where = _reason(body.get("loc"))
        said = next(filter(None, map(body.get, ("message", "error", "detail", "msg"))), None)
        return f"{where}: {_reason(said)}" if where else _reason(said)
    return "" if body is None else str(body)


def _encoded(turn: Turn, with_pictures: bool) -> dict[str, Any]:
    """Text alone goes as a string, since some servers take nothing else."""
    if not with_pictures or not len(turn.pictures):
        return {"role": turn.role, "content": turn.text}
    parts = [{"type": "image_url", "image_url": {"url": _data_url(each)}} for each in turn.pictures]
    return {"role": turn.role, "content": [*parts, {"type": "text", "text": turn.text}]}


def _data_url(image: np.ndarray) -> str:
    file = io.BytesIO()
    Image.fromarray(image).save(file, "JPEG", quality=90)
    return f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"
