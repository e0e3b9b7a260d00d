"""Teaching the recogniser the kinds, and that everything else is unknown."""

import io
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image
from torch import Tensor, nn

from sightbuild.models.nouns import KIND_OF, kind_of, nouns_in
from sightbuild.models.prior import Recogniser, RecogniserConfig
from sightbuild.training.corpus import Corpus, pick
from sightbuild.training.features import picture_features, text_encoder, text_features

UNKNOWN_SHARE = {"text": 0.25, "picture": 0.1}
NOISE = {"text": 0.25, "picture": 0.45}
FORMS = ("{}", "a {}", "A {}.", "the {}", "build me a {}", "a small red {}", "a big {} made of bricks", "{}s")
SETTINGS = ("a {} on a {}", "a {} next to a {}", "a {} with a {}", "a {} for a {}", "a {} shaped like a {}")
SYNONYMOUS = 0.75  # A word whose embedding is this near a known noun's may well mean the same.


class Recognising(nn.Module):
    def __init__(self, corpus: Corpus) -> None:
        super().__init__()
        self.recogniser = Recogniser(RecogniserConfig(corpus.kinds))
        rng = np.random.default_rng(0)
        texts, pictures = defaultdict[str, list[Tensor]](list), defaultdict[str, list[Tensor]](list)
        for example in corpus.examples:
            texts[example.kind] += [corpus.texts[caption] for caption in example.captions]
            pictures[example.kind] += list(corpus.pictures[example.id])
        for example, captions in zip(corpus.shapes, corpus.edited_captions, strict=True):
            texts[example.kind].append(corpus.texts[pick(captions, rng)])
        made_up = _made_up_texts(corpus, rng)
        for kind, features in zip(made_up.values(), text_features(list(made_up), corpus.cache), strict=True):
            texts[kind].append(features)
        patterns = [_pattern(rng) for _ in range(len(corpus.shapes) // 30 + 1)]
        pictures["unknown"] += list(picture_features(patterns, corpus.cache))
        self.sets = {
            name: _labelled(rows, corpus.kinds, name)
            for name, rows in (("text", texts), ("picture", pictures))
        }

    def forward(self, batch: int, rng: np.random.Generator) -> dict[str, Tensor]:
        losses = {}
        for name, (features, labels, shares) in self.sets.items():
            head = getattr(self.recogniser, name)
            picks = np.searchsorted(shares, rng.random(batch) * shares[-1])
            x = (features[picks] + NOISE[name] * torch.randn(batch, features.shape[1])).to(head[0].weight)
            losses[name] = F.cross_entropy(head(x).float(), labels[picks].to(x.device), label_smoothing=0.01)
        return losses


def _labelled(
    rows: Mapping[str, list[Tensor]], kinds: Sequence[str], name: str
) -> tuple[Tensor, Tensor, np.ndarray]:
    """Features, their classes, and running totals of draw rates that partly even out the kinds."""
    classes = {kind: n for n, kind in enumerate(kinds)}
    features = torch.stack([row for group in rows.values() for row in group])
    labels = np.array([classes.get(kind, len(kinds)) for kind, group in rows.items() for _ in group])
    shares, unknown = np.bincount(labels)[labels] ** -0.4, labels == len(kinds)
    if not unknown.all():
        shares[unknown] = (
            shares[~unknown].sum() * UNKNOWN_SHARE[name] / (1 - UNKNOWN_SHARE[name]) / unknown.sum()
        )
    return features, torch.from_numpy(labels), shares.cumsum()


def _made_up_texts(corpus: Corpus, rng: np.random.Generator) -> dict[str, str]:
    """Texts and their kinds: each known noun in plain forms, and the same forms about other things."""
    nouns = [noun for noun, kind in KIND_OF.items() if kind in corpus.kinds]
    captions = [caption for example in corpus.shapes for caption in example.captions]
    others = _other_words(corpus, nouns, captions, rng)
    texts = {form.format(noun): KIND_OF[noun] for noun in nouns for form in FORMS}
    for noun in nouns * 4:
        texts[pick(SETTINGS, rng).format(noun, pick(pick((nouns, others), rng), rng))] = KIND_OF[noun]
        texts[pick(SETTINGS, rng).format(pick(others, rng), noun)] = "unknown"
    for word in others:
        texts[pick(FORMS, rng).format(word)] = "unknown"
        caption = pick(captions, rng)
        if found := nouns_in(caption):
            for match in reversed([match for match in found if kind_of(match) == kind_of(found[0])]):
                caption = caption[: match.start()] + word + caption[match.end() :]
            texts[caption] = "unknown"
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
