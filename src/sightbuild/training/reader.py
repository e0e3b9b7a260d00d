"""Training the reader of questions on generated wordings."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from sightbuild.datasets.wordings.grammar import Grammar
from sightbuild.language.questions import tags
from sightbuild.models.encoders.layers import quick_products
from sightbuild.models.reader.tagger import Reader, ReaderConfig, WordEncoder
from sightbuild.models.weights import load_network, save_network
from sightbuild.training.loop import Schedule, fit, holding

_BATCH = 96
_LONGEST = 70
_TESTS = 1500
_UNTAGGED = -100  # PyTorch's losses pass over it.
_MASKED = 0.03  # The share of words that are hidden, so that their neighbours must tell their tags.
_TAGS = (tags.KINDS, tags.FORMS, tags.ROLES, tags.PARTS)


class _Wordings:
    """Sentences by their length, with MiniLM's states worked out once."""

    def __init__(self, sentences: list[tags.Sentence], encoder: WordEncoder) -> None:
        by_length = defaultdict(list)
        for sentence in dict.fromkeys(sentences):
            if len(sentence.words) <= _LONGEST:
                by_length[len(sentence.words)].append(sentence)
        vocabulary = sorted({word for sentence in sentences for word in sentence.words})
        self.alone = encoder.alone(vocabulary).bfloat16()
        self.groups = [self._group(each, vocabulary, encoder) for _, each in sorted(by_length.items())]
        sizes = np.array([len(group[0]) for group in self.groups])
        self.shares = sizes / sizes.sum()

    @staticmethod
    def _group(sentences: list[tags.Sentence], vocabulary: list[str], encoder: WordEncoder) -> list[Tensor]:
        def numbered(field: str, names: Sequence[str]) -> Tensor:
            numbers = {name: number for number, name in enumerate(names)}
            return torch.tensor(np.vectorize(numbers.__getitem__)([getattr(s, field) for s in sentences]))

        with quick_products():
            states = [
                encoder.in_context([each.words for each in sentences[at : at + 64]]).bfloat16()
                for at in range(0, len(sentences), 64)
            ]
        fields = zip(
            ("words", "mode", "kind", "form", "roles", "parts"), (vocabulary, tags.MODES, *_TAGS), strict=True
        )
        words, modes, kinds, forms, roles, parts = (numbered(field, names) for field, names in fields)
        # The grammar does not tag what it cannot answer, which does not mean that those words have no role.
        for tagged in (forms, roles, parts):
            tagged[kinds == tags.KINDS.index("unsupported")] = _UNTAGGED
        return [torch.cat(states), words, modes, kinds, forms, roles, parts]

    def rows(self, group: int, chosen: np.ndarray) -> tuple[Tensor, Tensor, list[Tensor]]:
        """The network's input, the modes, and the true tags."""
        states, words, modes, *truths = (each[chosen] for each in self.groups[group])
        return torch.cat([states, self.alone[words]], 2).float(), modes, truths


class _Task(nn.Module):
    def __init__(self, reader: Reader, wordings: _Wordings) -> None:
        super().__init__()
        self.reader, self.wordings = reader, wordings

    def forward(self, batch: int, rng: np.random.Generator) -> dict[str, Tensor]:
        """Two lengths a step, since the length of a sentence tells much about its kind."""
        losses: dict[str, Tensor] = defaultdict(lambda: torch.zeros(()))
        for group in rng.choice(len(self.wordings.groups), 2, p=self.wordings.shares):
            chosen = rng.integers(len(self.wordings.groups[group][0]), size=batch // 2)
            words, modes, truths = self.wordings.rows(group, chosen)
            words = words * (torch.rand(*words.shape[:2], 1) > _MASKED)
            logits = self.reader(words, modes, torch.ones(len(words)))
            for name, weight, said, true in zip(
                ("kind", "form", "role", "part"), (0.5, 0.1, 1, 1), logits, truths, strict=True
            ):
                losses[name] = (
                    losses[name]
                    + weight * F.cross_entropy(said.flatten(0, -2), true.flatten(), reduction="none").mean()
                )
        return dict(losses)


@torch.no_grad()
def _share_right(reader: Reader, wordings: _Wordings) -> float:
    """The share of the sentences whose every tag is right."""
    right = []
    for group, tensors in enumerate(wordings.groups):
        words, modes, truths = wordings.rows(group, np.arange(len(tensors[0])))
        logits = reader(words, modes, torch.zeros(len(words)))
        same = [
            ((said.argmax(-1) == true) | (true == _UNTAGGED)).reshape(len(words), -1)
            for said, true in zip(logits, truths, strict=True)
        ]
        right.append(torch.cat(same, 1).all(1))
    return round(float(torch.cat(right).float().mean()), 3)


def train_reader(
    output: Path, count: int, steps: int, seed: int, hold_out: bool, start: Path | None = None
) -> dict[str, float]:
    """Train on `count` wordings and write the weights. Gives the share of new ones that it tags rightly.

    With `hold_out`, some whole families of wording are left out of training, and scored apart.
    `start` is a folder with weights to begin from.
    """
    grammar, encoder, random = Grammar(), WordEncoder(), Random(seed)
    families = {
        "trained_families": [each for each in grammar.families if not (hold_out and each.held_out)],
        "held_out_families": [each for each in grammar.families if hold_out and each.held_out],
    }
    with holding(output):
        print(f"Encoding {count} wordings", file=sys.stderr)
        wordings = _Wordings(grammar.draw(families["trained_families"], count, random), encoder)
        torch.manual_seed(seed)
        reader = Reader(ReaderConfig(len(tags.MODES), *map(len, _TAGS)))
        if start:
            reader.load_state_dict(load_network(Reader, ReaderConfig, start).state_dict())
        origin = f"{grammar.fingerprint} {count} {seed} {hold_out} {start}"
        schedule = Schedule(steps, _BATCH, 2.5e-3, weight_decay=0.02)
        fit(_Task(reader, wordings), schedule, output / "reader.checkpoint", seed, origin)
        save_network(reader, output)
    return {
        name: _share_right(reader, _Wordings(grammar.draw(its, min(_TESTS, count), random), encoder))
        for name, its in families.items()
        if its
    }
