"""A tagger and classifier of sentences: a small bidirectional LSTM on MiniLM's frozen word states."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from sightbuild.models.encoders.text import TEXT_FEATURES, TextEncoder

_LAYERS = 3  # MiniLM's later layers blur the words of a sentence together.
_MOST_PIECES = 4
_DOUBT = 0.6  # The share of training's dropout with which a sentence is read again.
_SPOKEN = {"#": "12", "@": "photo 1"}


class WordEncoder:
    """Each word as MiniLM sees it in its sentence, and by itself."""

    def __init__(self) -> None:
        self._text = TextEncoder()
        self._pieces = lru_cache(20_000)(self._word_pieces)

    def _word_pieces(self, word: str) -> list[int]:
        pieces = self._text.tokenizer.encode(_SPOKEN.get(word, word), add_special_tokens=False).ids
        return pieces[:_MOST_PIECES] or self._word_pieces("[UNK]")

    @torch.no_grad()
    def in_context(self, sentences: Sequence[Sequence[str]]) -> Tensor:
        """(sentence, word, feature): the mean state of each word's pieces."""
        start, end = map(self._text.tokenizer.token_to_id, ("[CLS]", "[SEP]"))
        ids, owners = [], []
        for words in sentences:
            pieces = [(piece, at) for at, word in enumerate(words, 1) for piece in self._pieces(word)]
            ids.append(torch.tensor([start, *(piece for piece, _ in pieces), end]))
            owners.append(torch.tensor([0, *(at for _, at in pieces), 0]))
        padded = pad_sequence(ids, batch_first=True)
        states = self._text.states(padded, padded > 0, _LAYERS).float()
        shares = F.one_hot(pad_sequence(owners, batch_first=True))[..., 1:].transpose(1, 2).float()
        return F.normalize(shares, p=1, dim=2) @ states

    def alone(self, words: Sequence[str]) -> Tensor:
        """(word, feature): the mean embedding of each word's pieces."""
        table = self._text.weights["embeddings.word_embeddings.weight"]
        means = torch.stack([table[self._pieces(word)].mean(0) for word in words])
        return F.layer_norm(means, (TEXT_FEATURES,))


@dataclass(frozen=True)
class ReaderConfig:
    """How many there are of each tag, and the network's size."""

    modes: int
    kinds: int
    forms: int
    roles: int
    parts: int
    width: int = 192
    hidden: int = 160
    dropout: float = 0.15


class Reader(nn.Module):
    def __init__(self, config: ReaderConfig) -> None:
        super().__init__()
        self.config, both = config, 2 * config.hidden
        self.project = nn.Linear(2 * TEXT_FEATURES, config.width)
        self.mode = nn.Embedding(config.modes, config.width)
        self.norm = nn.LayerNorm(config.width)
        self.first = nn.LSTM(config.width, config.hidden, batch_first=True, bidirectional=True)
        self.second = nn.LSTM(both, config.hidden, batch_first=True, bidirectional=True)
        self.mix = nn.Linear(both + config.width, config.width)
        self.of_word = nn.Linear(config.width, config.roles + config.parts)
        self.pooled = nn.Linear(both, config.width)
        self.of_sentence = nn.Linear(config.width, config.kinds + config.forms)

    def forward(
        self, words: Tensor, modes: Tensor, noisy: Tensor, random: torch.Generator | None = None
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Logits of the kind and form of sentences of one length, and of each word's role and part.

        `words` are (sentence, word, feature), in context and then alone. `noisy` is the share of the
        dropout that each sentence gets.
        """

        def dropped(x: Tensor) -> Tensor:
            keep = torch.rand(len(x), 1, x.shape[2], generator=random) > (
                rate := self.config.dropout * noisy[:, None, None]
            )
            return x * (keep / (1 - rate)).to(x.dtype)

        inputs = self.norm(self.project(dropped(words)) + self.mode(modes)[:, None])
        states = self.first(dropped(inputs))[0]
        states = dropped(states + self.second(dropped(states))[0])
        tags = self.of_word(F.gelu(self.mix(torch.cat([states, inputs.to(states.dtype)], 2)))).float()
        classes = self.of_sentence(F.gelu(self.pooled(states.amax(1)))).float()
        kinds, roles = self.config.kinds, self.config.roles
        return classes[:, :kinds], classes[:, kinds:], tags[..., :roles], tags[..., roles:]

    @torch.no_grad()
    def sampled(
        self, encoder: WordEncoder, words: Sequence[str], mode: int, count: int, kind_biases: Sequence[float]
    ) -> list[list]:
        """The numbers of a sentence's tags, `count` times over: first without dropout, and then with it."""
        features = torch.cat([encoder.in_context([words])[0], encoder.alone(words)], 1).expand(count, -1, -1)
        noisy, random = (torch.arange(count) > 0) * _DOUBT, torch.Generator().manual_seed(0)
        kinds, *others = self(features, torch.full((count,), mode), noisy, random)
        return [each.argmax(-1).tolist() for each in (kinds + torch.tensor(kind_biases), *others)]
