"""Sampling and scoring replies in token trees, so that a prompt, or a reply drawn twice, is computed once."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from trl import GRPOTrainer

from sightbuild.models.perception.local_vlm import SmolVlm
from sightbuild.models.perception.token_tree import TokenTree

# Attention costs the square of a tree's size, and each pass has a fixed cost. Sampling makes many passes.
_SAMPLED_TOKENS, _SCORED_TOKENS = 1000, 300


@dataclass(frozen=True)
class Exploring:
    """A thought begins with an option's first token, drawn at a temperature of its own.

    A model that trusts its tools is so sure of them that no sample would ever disagree, and equal rewards
    teach nothing. Heating every token would wreck the format. The likeliest option stays the same.
    """

    temperature: float
    first_tokens: dict[tuple[int, ...], list[int]]  # Those of each prompt's options.


class PackingTrainer(GRPOTrainer):
    """TRL's trainer for SmolVLM. Its prompts hold one placeholder for each picture, and not its tokens."""

    def __init__(self, *arguments: Any, vlm: SmolVlm, exploring: Exploring | None, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._vlm, self._exploring, self._opening = vlm, exploring, vlm.encode(f"{vlm.lead}<think>")

    def _tokenize_prompts(self, prompts: Any) -> tuple[list[list[int]], Any]:
        ids, images = [], []
        for (turn,) in prompts:
            images.append([part["image"] for part in turn["content"] if part["type"] == "image"])
            text = self._vlm.processor.apply_chat_template([turn], add_generation_prompt=True)
            ids.append(self._vlm.encode(text))
        return ids, images

    @torch.no_grad()
    def _generate_single_turn(self, prompts: Any, images: Any, _: int) -> tuple[list[list[int]], None, None]:
        model = self.accelerator.unwrap_model(self.model)
        replies: list[list[int]] = [[] for _row in prompts]
        for tree, ends in self._trees(model, prompts, images, grows=True):
            for _length in range(self.max_completion_length):
                so_far = [(prompts[row], replies[row]) for row in ends]
                chances, which = self._policy(tree, list(ends.values()), so_far)
                chances[:, self.generation_config.suppress_tokens] = -torch.inf
                drawn = _drawn(chances, which)
                for row, token in zip(list(ends), drawn, strict=True):
                    replies[row].append(token)
                    end = ends.pop(row)
                    if token not in self.eos_token_ids:
                        ends[row] = tree.add([token], end)[0]
                if not ends:
                    break
        return replies, None, None

    def _get_per_token_logps_and_entropies(
        self, model: Any, ids: torch.Tensor, mask: torch.Tensor, length: int, *, images: Any, **_: Any
    ) -> tuple[torch.Tensor, torch.Tensor, None]:
        prompts, replies = (
            [row[real > 0].tolist() for row, real in zip(ids[:, part], mask[:, part], strict=True)]
            for part in (slice(-length), slice(-length, None))
        )
        scores, entropies = (torch.zeros(len(ids), length, device=ids.device) for _ in range(2))
        for tree, ends in self._trees(model, prompts, images, grows=False):
            nodes = [node for row, end in ends.items() for node in (end, *tree.add(replies[row][:-1], end))]
            rows, places, tokens = zip(
                *((row, place, token) for row in ends for place, token in enumerate(replies[row])),
                strict=True,
            )
            so_far = [(prompts[row], replies[row][:place]) for row, place in zip(rows, places, strict=True)]
            chances, which = self._policy(tree, nodes, so_far)
            scores[rows, places] = chances[which, tokens]
            entropies[rows, places] = torch.special.entr(chances.detach().exp()).sum(-1)[which]
        return scores, entropies, None

    def _policy(
        self, tree: TokenTree, nodes: list[int], so_far: list[tuple[list[int], list[int]]]
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """The tree's log-probabilities, as explored. `so_far` has the prompt and the reply at each node."""
        with self.accelerator.autocast():
            chances, which = tree.log_probabilities(nodes, self.temperature)
        if not (exploring := self._exploring):
            return chances, which
        pairs, explored = zip(which.tolist(), so_far, strict=True), chances.clone()
        for row, prompt in {row: prompt for row, (prompt, reply) in pairs if reply == self._opening}.items():
            options = exploring.first_tokens[tuple(prompt)]
            explored[row] = -torch.inf
            explored[row, options] = (chances[row, options] / exploring.temperature).log_softmax(-1)
        return explored, which

    def _trees(
        self, model: Any, prompts: list[list[int]], images: Any, grows: bool
    ) -> Iterator[tuple[TokenTree, dict[int, int]]]:
        """Trees of a few prompts each, with the last node of each row's prompt."""
        alike: dict[tuple[Any, ...], list[int]] = {}
        for row, (prompt, pictures) in enumerate(zip(prompts, images, strict=True)):
            alike.setdefault((*prompt, *(each.tobytes() for each in pictures)), []).append(row)
        groups = list(alike.values())
        while groups:
            tree = TokenTree(model, self._vlm.model.get_input_embeddings(), grows)
            ends: dict[int, int] = {}
            while groups and len(tree) < (_SAMPLED_TOKENS if grows else _SCORED_TOKENS):
                rows = groups.pop()
                tokens = self._vlm.with_pictures(prompts[rows[0]], [*map(np.asarray, images[rows[0]])])
                ends |= dict.fromkeys(rows, tree.add(tokens)[-1])
            yield tree, ends


def _drawn(log_probabilities: torch.Tensor, which: torch.Tensor) -> list[int]:
    """One token for each of `which`, from that row of `log_probabilities`."""
    draws = torch.multinomial(log_probabilities.softmax(-1), len(which), replacement=True)
    return draws[which, range(len(which))].tolist()
