"""The next-block transformer: from a prompt and the blocks so far to a set of candidate blocks."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from sightbuild.models.layers import fourier, mlp
from sightbuild.models.next_block import tokens
from sightbuild.models.shape.grid import SIDE
from sightbuild.models.shape.prior import PromptEmbedding, Prompts

BANDS = 8
NEVER = -1e4


@dataclass(frozen=True)
class NextBlockConfig:
    kinds: int
    width: int = 128
    depth: int = 4
    heads: int = 4
    hidden: int = 384
    window: int = 12
    candidates: int = 4


class Cache:
    """The keys and values of a batch of sequences, each at a length of its own.

    The first rows hold the sequences that are `awake`, so that they alone are read, and with no copy.
    """

    def __init__(self, config: NextBlockConfig, count: int) -> None:
        self._store = torch.zeros(config.depth, 2, count, config.heads, 64, config.width // config.heads)
        self._lengths = torch.zeros(count, dtype=torch.long)
        self._sequences, self._awake = list(range(count)), count

    @property
    def awake(self) -> list[int]:
        """The sequences that take the next token, in the order in which to give them."""
        return self._sequences[: self._awake]

    def rest(self, sequence: int) -> None:
        self._awake -= 1
        row, last = self._sequences.index(sequence), self._awake
        if row != last:
            self._sequences[row], self._sequences[last] = self._sequences[last], sequence
            self._store[:, :, [row, last]] = self._store[:, :, [last, row]]
            self._lengths[[row, last]] = self._lengths[[last, row]]

    def wake(self) -> None:
        self._awake = len(self._sequences)

    def select(self, parents: list[int]) -> None:
        rows = [self._sequences.index(parent) for parent in parents]
        self._store, self._lengths = self._store[:, :, rows], self._lengths[rows]
        self._sequences, self._awake = list(range(len(rows))), len(rows)

    def extend(self) -> tuple[Tensor, Tensor]:
        """Make room for one more token of each awake sequence. Gives their store, and the tokens' places."""
        places = self._lengths[: self._awake].clone()
        self._lengths[: self._awake] += 1
        used = int(places.max()) + 1
        if used > self._store.shape[4]:
            self._store = F.pad(self._store, (0, 0, 0, used // 2))
        return self._store[:, :, : self._awake, :, :used], places


class _Layer(nn.Module):
    def __init__(self, config: NextBlockConfig) -> None:
        super().__init__()
        width, self.heads = config.width, config.heads
        self.norm = nn.LayerNorm(width, elementwise_affine=False)
        self.own, self.own_out = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.ask, self.prompt, self.ask_out = (nn.Linear(width, n * width) for n in (1, 2, 1))
        self.mlp = mlp(width, config.hidden, width)

    def split(self, x: Tensor, parts: int) -> Tensor:  # -> part, batch, head, token, channel
        return x.unflatten(-1, (parts, self.heads, -1)).permute(2, 0, 3, 1, 4)

    def forward(
        self, x: Tensor, memory: Tensor, visible: Tensor, cached: tuple[Tensor, Tensor] | None
    ) -> Tensor:
        parts = self.split(self.own(self.norm(x)), 3)
        past = parts[1:]
        if cached:
            store, lengths = cached
            store[:, torch.arange(len(x)), :, lengths] = past[:, :, :, 0].transpose(0, 1)
            past = store
        x = x + self.own_out(_attend(parts[0], past, visible))
        x = x + self.ask_out(_attend(self.split(self.ask(self.norm(x)), 1)[0], memory))
        return x + self.mlp(self.norm(x))


def _attend(query: Tensor, source: Tensor, visible: Tensor | None = None) -> Tensor:
    return F.scaled_dot_product_attention(query, source[0], source[1], visible).transpose(1, 2).flatten(2)


class NextBlock(nn.Module):
    """Half of each layer's heads attend causally to every block, and half to a window of recent ones."""

    def __init__(self, config: NextBlockConfig) -> None:
        super().__init__()
        self.config = config
        width = config.width
        self.prompt = PromptEmbedding(config.kinds, width)
        self.guided = nn.Embedding(2, width)
        self.position, self.token = nn.Linear(6 * BANDS, width), nn.Embedding(tokens.CLASSES, width)
        self.planes = nn.Linear(tokens.PLANES, width)
        self.layers = nn.ModuleList(_Layer(config) for _ in range(config.depth))
        self.norm = nn.LayerNorm(width)
        self.by_place, self.by_situation = (
            nn.Linear(width, tokens.NOWHERE + 1),
            nn.Linear(width, tokens.CLOSED),
        )
        self.state, self.patch = nn.Linear(width, width), nn.Linear(tokens.PATCH, width)
        self.place = nn.Linear(4 * BANDS, width)
        self.classify = mlp(width, width, tokens.CLASSES + tokens.TRAITS)
        self.trait = nn.Linear(tokens.SCAFFOLD * tokens.TRAITS, width)
        self.likelihood = mlp(width + tokens.CLASSES, width // 2, 1)
        for embedding in (self.guided, self.token):
            nn.init.normal_(embedding.weight, std=0.3)

    def remember(self, prompts: Prompts, guided: Tensor) -> tuple[Tensor, list[Tensor]]:
        """What a whole sequence shares: a bias, and each layer's keys and values of the prompt."""
        memory = self.prompt(prompts)
        bias = self.guided(guided.long()) + memory[:, 0]
        return bias[:, None], [layer.split(layer.prompt(memory), 2) for layer in self._layers()]

    def forward(
        self, memory: tuple[Tensor, list[Tensor]], blocks: Tensor, planes: Tensor, cache: Cache | None = None
    ) -> Tensor:
        """The state after each of `blocks` [batch, token, (place, layer, class)].

        With a cache, give one token for each sequence that is awake.
        """
        place, layer, token = blocks.unbind(-1)
        at = torch.stack([place // SIDE, place % SIDE, layer], -1)
        x = memory[0] + self.position(fourier(at, BANDS, 80, 2.5)) + self.token(token) + self.planes(planes)
        past = cache.extend() if cache else None
        keys = torch.arange(past[0].shape[4] if past else x.shape[1], device=x.device)
        age = (past[1][:, None] if past else keys[None])[:, None, :, None] - keys
        windowed = torch.arange(self.config.heads, device=x.device)[:, None, None] % 2 == 1
        visible = (age >= 0) & ~(windowed & (age >= self.config.window))
        for n, module in enumerate(self._layers()):
            x = module(x, memory[1][n], visible, (past[0][n], past[1]) if past else None)
        return self.norm(x)

    def positions(self, state: Tensor, situations: Tensor) -> Tensor:
        """First head: log-probabilities of the places at which a block could come next."""
        by_situation = F.pad(self.by_situation(state).float(), (0, 1), value=NEVER).gather(-1, situations)
        return (self.by_place(state).float() + by_situation).log_softmax(-1)

    def candidates(
        self, state: Tensor, places: Tensor, patches: Tensor, traits: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Second and third heads, for `places` [batch, candidate].

        Gives log-probabilities of each candidate's classes, and what to add to its place's
        log-probability to get the log-odds that it comes first.
        """
        at = fourier(torch.stack([places // SIDE, places % SIDE], -1), BANDS, 80, 2.5)
        h = F.silu(
            self.state(state)[:, None] + self.place(at) + self.patch(patches) + self.trait(traits.flatten(2))
        )
        logits, worth = self.classify(h).float().split([tokens.CLASSES, tokens.TRAITS], -1)
        logits = logits + F.pad((traits * worth[..., None, :]).sum(-1), (0, tokens.CLASSES - tokens.SCAFFOLD))
        placeless = torch.arange(tokens.CLASSES, device=places.device) >= tokens.RISE
        classes = logits.masked_fill(placeless != (places == tokens.NOWHERE)[..., None], NEVER).log_softmax(
            -1
        )
        return classes, self.likelihood(torch.cat([h, classes.exp().detach()], -1)).float()[..., 0]

    def _layers(self) -> list[_Layer]:
        return [layer for layer in self.layers if isinstance(layer, _Layer)]
