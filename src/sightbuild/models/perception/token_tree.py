"""Many token sequences run as one, so that a beginning that they share is computed once.

It suits models whose positions are plain counts: SmolVLM, but not Qwen3-VL.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

import torch
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.masking_utils import eager_mask

PLAIN_ATTENTION = "sightbuild_plain"


class Patch(NamedTuple):
    """One token of a picture. `features` holds all of that picture's, and is compared by identity."""

    features: torch.Tensor
    number: int


Token = int | Patch


class TokenTree:
    """Each node is a token that attends to its ancestors alone. `embed` is the model's table of words.

    A tree that `grows` keeps its keys and values, so that nodes can be added after it has been run.
    """

    def __init__(
        self, model: Any, embed: Callable[[torch.Tensor], torch.Tensor], grows: bool = False
    ) -> None:
        self._model, self._embed, self._grows = model, embed, grows
        self._device = next(model.parameters()).device
        self._nodes: dict[tuple[int | None, Hashable], int] = {}
        self._tokens: list[Token] = []
        self._paths: list[list[int]] = []
        self._cache: Any = None
        self._done = 0
        self._known: dict[int, torch.Tensor] = {}

    def __len__(self) -> int:
        return len(self._tokens)

    def add(self, tokens: Sequence[Token], after: int | None = None) -> list[int]:
        """The nodes of a sequence that begins at a root, or `after` a node."""
        path = [] if after is None else self._paths[after]
        for token in tokens:
            name = (id(token.features), token.number) if isinstance(token, Patch) else token
            node = self._nodes.setdefault((path[-1] if path else None, name), len(self))
            if node == len(self):
                self._tokens.append(token)
                self._paths.append([*path, node])
            path = self._paths[node]
        return path[len(path) - len(tokens) :]

    def after(self, node: int) -> torch.Tensor:
        """The next token's log-probabilities. Those of all later nodes are worked out with it, and kept."""
        if node not in self._known:
            nodes = range(node, len(self))
            self._known.update(zip(nodes, self.log_probabilities(nodes)[0], strict=True))
        return self._known[node]

    def log_probabilities(
        self, nodes: Sequence[int], temperature: float = 1
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Runs the new nodes, which must include all of `nodes`.

        Gives the next token's log-probabilities as (distinct nodes, vocabulary), and the row of each node.
        """
        tokens, paths = self._tokens[self._done :], self._paths[self._done :]
        words = [0 if isinstance(token, Patch) else token for token in tokens]
        embeddings = self._embed(torch.tensor(words, device=self._device))
        if patches := {at: token for at, token in enumerate(tokens) if isinstance(token, Patch)}:
            seen = torch.stack([features[number] for features, number in patches.values()])
            embeddings[list(patches)] = seen.to(embeddings.dtype)
        mask = torch.full((len(paths), len(self)), -torch.inf)
        for row, path in zip(mask.numpy(), paths, strict=True):
            row[path] = 0
        wanted, rows = torch.tensor(nodes, device=self._device).unique(return_inverse=True)
        output = self._model(
            inputs_embeds=embeddings[None],
            attention_mask=mask[None, None].to(embeddings),
            position_ids=torch.tensor([[len(path) - 1 for path in paths]], device=self._device),
            logits_to_keep=wanted - self._done,
            cache=self._cache,
            use_cache=self._grows,
        )
        if self._grows:
            self._cache, self._done = output.cache, len(self)
        return (output.logits[0].float() / temperature).log_softmax(-1), rows


def _plain_attention(
    _: Any, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, mask: Any, scaling: float, **__: Any
) -> tuple[torch.Tensor, None]:
    """Grouped-query attention that stays in the model's type. Shapes are (batch, heads, tokens, width).

    On a CPU in bfloat16, with a mask and a backward pass, PyTorch's fused kernel takes three times as long.
    """
    grouped = query.reshape(*key.shape[:2], -1, key.shape[-1])
    scores = ((grouped * scaling) @ key.mT).view(*query.shape[:3], -1)
    weights = (scores if mask is None else scores + mask).softmax(-1).view(*grouped.shape[:3], -1)
    return (weights @ value).view(query.shape).transpose(1, 2), None


AttentionInterface.register(PLAIN_ATTENTION, _plain_attention)
AttentionMaskInterface.register(PLAIN_ATTENTION, eager_mask)
