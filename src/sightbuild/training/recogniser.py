"""Training the recogniser to classify prompts by kind, with one class for everything unknown."""

import io
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image
from torch import Tensor, nn

from sightbuild.datasets.examples.examples import UNKNOWN
from sightbuild.language.prompts.nouns import KIND_OF, kind_of, nouns_in
from sightbuild.models.shape.recogniser import Recogniser, RecogniserConfig, ink
from sightbuild.training.corpus import Corpus, pick
from sightbuild.training.features import picture_features, text_encoder, text_features

UNKNOWN_SHARE = {"text": 0.25, "picture": 0.1, "strokes": 0.05}
DOODLE_SHARE = {"text": 0.0, "picture": 0.2, "strokes": 0.5}
NOISE = {"text": 0.25, "picture": 0.45}
FORMS = ("{}", "a {}", "A {}.", "the {}", "build me a {}", "a small red {}", "a big {} made of bricks", "{}s")
SETTINGS = ("a {} on a {}", "a {} next to a {}", "a {} with a {}", "a {} for a {}", "a {} shaped like a {}")
SYNONYMOUS = 0.75  # A word whose embedding is this near a known noun's may well mean the same.


class RecogniserTask(nn.Module):
    def __init__(self, corpus: Corpus) -> None:
        super().__init__()
        self.recogniser = Recogniser(RecogniserConfig(corpus.kinds))
        self.recogniser.strokes.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        rng = np.random.default_rng(0)
        texts, pictures, strokes = (list[_Row]() for _ in range(3))
        for example in corpus.examples:
            kind, doodle = example.kind, example.origin == "doodle"
            texts += [_Row(corpus.texts[caption], kind) for caption in example.captions]
            pictures += [
                _Row(features, kind, doodle, drawn=number >= len(example.photos))
                for number, features in enumerate(corpus.pictures[example.id])
            ]
            drawings = (Image.open(io.BytesIO(data)).convert("RGB") for data in example.sketches)
            strokes += [_Row(ink(drawing), kind, doodle) for drawing in drawings]
        for example, captions in zip(corpus.shapes, corpus.edited_captions, strict=True):
            texts.append(_Row(corpus.texts[pick(captions, rng)], example.kind))
        made_up = _made_up_texts(corpus, rng)
        texts += map(_Row, text_features(list(made_up), corpus.cache), made_up.values())
        patterns = [_pattern(rng) for _ in range(len(corpus.shapes) // 30 + 1)]
        pictures += [_Row(features, UNKNOWN) for features in picture_features(patterns, corpus.cache)]
        sets = {"text": texts, "picture": pictures, "strokes": strokes}
        self.sets = {name: _labelled(rows, corpus.kinds, name) for name, rows in sets.items()}
        self.drawn = torch.tensor([row.drawn for row in pictures]).float()

    def forward(self, batch: int, rng: np.random.Generator) -> dict[str, Tensor]:
        losses, device = {}, self.recogniser.drawn.weight.device
        for name, (inputs, labels, shares) in self.sets.items():
            count = max(batch // 2, 2) if name == "strokes" else batch
            picks = np.searchsorted(shares, rng.random(count) * shares[-1])
            x = inputs[picks].to(device)
            x = _warped(x) if name == "strokes" else x + NOISE[name] * torch.randn_like(x)
            logits = getattr(self.recogniser, name)(x).float()
            losses[name] = F.cross_entropy(logits, labels[picks].to(device), label_smoothing=0.01)
            if name == "picture":
                drawn = self.recogniser.drawn(x).float()[:, 0]
                losses["drawn"] = F.binary_cross_entropy_with_logits(drawn, self.drawn[picks].to(device))
        return losses


class _Row(NamedTuple):
    input: Tensor
    kind: str
    doodle: bool = False
    drawn: bool = False


def _labelled(rows: Sequence[_Row], kinds: Sequence[str], name: str) -> tuple[Tensor, Tensor, np.ndarray]:
    """Inputs, their classes, and running totals of draw rates that partly even out the kinds."""
    classes = {kind: n for n, kind in enumerate(kinds)}
    labels = np.array([classes.get(row.kind, len(kinds)) for row in rows])
    shares, doodle = np.bincount(labels)[labels] ** -0.4, np.array([row.doodle for row in rows])
    for chosen, share in ((doodle, DOODLE_SHARE[name]), (labels == len(kinds), UNKNOWN_SHARE[name])):
        if chosen.any() and not chosen.all():
            shares[chosen] = shares[~chosen].sum() * share / (1 - share) / chosen.sum()
    return torch.stack([row.input for row in rows]), torch.from_numpy(labels), shares.cumsum()


def _warped(inks: Tensor) -> Tensor:
    """Each drawing as another hand might have made it: mirrored, sheared, stretched and wobbly."""
    count, device = len(inks), inks.device
    affine = torch.eye(2, 3) + torch.randn(count, 2, 3) * torch.tensor([[0.1, 0.1, 0.04], [0.1, 0.14, 0.04]])
    affine[:, 0] *= torch.randint(2, (count, 1)) * 2 - 1
    wobble = F.interpolate(torch.randn(count, 2, 4, 4) * 0.05, inks.shape[2:], mode="bilinear")
    with torch.autocast("cpu", enabled=False):
        grid = F.affine_grid(affine, list(inks.shape), align_corners=False) + wobble.permute(0, 2, 3, 1)
    return F.grid_sample(inks, grid.to(device), align_corners=False)


def _made_up_texts(corpus: Corpus, rng: np.random.Generator) -> dict[str, str]:
    """Texts and their kinds: each known noun in plain forms, and the same forms about other things."""
    nouns = [noun for noun, kind in KIND_OF.items() if kind in corpus.kinds]
    captions = [caption for example in corpus.shapes for caption in example.captions]
    others = _other_words(corpus, nouns, captions, rng)
    texts = {form.format(noun): KIND_OF[noun] for noun in nouns for form in FORMS}
    for noun in nouns * 4:
        texts[pick(SETTINGS, rng).format(noun, pick(pick((nouns, others), rng), rng))] = KIND_OF[noun]
        texts[pick(SETTINGS, rng).format(pick(others, rng), noun)] = UNKNOWN
    for word in others:
        texts[pick(FORMS, rng).format(word)] = UNKNOWN
        caption = pick(captions, rng)
        if found := nouns_in(caption):
            for match in reversed([match for match in found if kind_of(match) == kind_of(found[0])]):
                caption = caption[: match.start()] + word + caption[match.end() :]
            texts[caption] = UNKNOWN
    return texts


def _other_words(
    corpus: Corpus, nouns: list[str], captions: list[str], rng: np.random.Generator
) -> list[str]:
    """Words from the encoder's vocabulary for things of no known kind. Near misses are the most useful."""
    vocabulary = sorted(text_encoder().tokenizer.get_vocab())
    used = set(re.findall(r"[a-z]+", " ".join(captions + nouns).lower()))
    words = [
        w for w in vocabulary if re.fullmatch(r"[a-z]{3,}(?<!ed)(?<!ly)(?<!ing)(?<!s)", w) and w not in used
    ]
    words = [words[n] for n in rng.permutation(len(words))[: 2 * len(corpus.shapes)]]
    unit = (F.normalize(text_features(group, corpus.cache)) for group in (words, nouns))
    nearness = (next(unit) @ next(unit).T).amax(1)
    ranked = [words[n] for n in nearness.argsort(descending=True) if nearness[n] < SYNONYMOUS]
    endings = [piece[2:] for piece in vocabulary if re.fullmatch(r"##[a-z]{2,}", piece)]
    invented = [
        pick(words, rng)[:3] + pick(endings, rng) + pick(endings, rng) for _ in range(len(words) // 10)
    ]
    return ranked[: len(ranked) // 8] * 2 + ranked[: len(ranked) // 3] + ranked[::6] + invented


def _pattern(rng: np.random.Generator) -> bytes:
    """A picture of nothing: noise, clouds, stripes or checks."""
    rows, columns = np.maximum(2 ** rng.uniform(-1, 7, 2), 1).astype(int)
    noise = Image.fromarray(rng.integers(256, size=(rows, columns, 3), dtype=np.uint8))
    picture = noise.resize((128, 128), pick((Image.Resampling.NEAREST, Image.Resampling.BICUBIC), rng))
    file = io.BytesIO()
    picture.convert(pick(("RGB", "L"), rng)).save(file, "JPEG")
    return file.getvalue()
