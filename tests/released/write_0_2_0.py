"""Writes the folder `0.2.0`. It runs only on that release's code, which is commit 2babb32:

    mkdir old && git archive 2babb32 src examples | tar -x -C old
    PYTHONPATH=old/src python tests/released/write_0_2_0.py old/examples NEW_FOLDER

The networks are as small as that code allows. `expected.json` has what the release read back from the files.
"""

import json
import os
import shutil
import sys
import tempfile
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
import transformers
from PIL import Image
from sightbuild.models.imagination import Imagination
from sightbuild.models.prior import Prompts
from sightbuild.training.data.pipeline import make_examples
from tokenizers import Tokenizer, models, pre_tokenizers

import sightbuild
from sightbuild import formats
from sightbuild.robot import setup_file
from sightbuild.robot.run import Simulation, run
from sightbuild.robot.workcell import Stroke
from sightbuild.training import recipes, recognising
from sightbuild.training.reasoner import grpo, runs
from sightbuild.training.reasoner.recipes import Recipe


def plans(scratch):
    """A hook with a block floating over it, which needs both sorts of scaffold from a robot."""
    cells = np.zeros((7, 2, 6), bool)
    cells[:3, :, 0] = cells[0, :, :4] = cells[:, :, 3] = cells[6, :, 2] = cells[:2, :, 5] = True
    np.save(scratch / "hook.npy", cells)
    requests = {
        "robot": {"color": "light gray"},
        "hand": {"builder": "hand", "color": "brown", "press": 5},
        "duplo": {"builder": "hand", "library": "duplo", "size": 8},
    }
    found = {}
    for name, options in requests.items():
        plan = sightbuild.Planner().plan(shape=scratch / "hook.npy", **options)
        for path in (Path(f"plans/{name}.json"), Path(f"plans/{name}.ldr")):
            plan.save(path)
            steps = formats.read_build(path).steps
            found[path.name] = [[(b.x, b.y, b.z, b.nx, b.ny) for b in step.blocks] for step in steps]
    return found


def robot_files(examples):
    """The journal is cut where a kill would cut it: three blocks are placed, and the fourth is in the air."""
    journal = Path("journal.jsonl")
    run("plans/robot.json", simulation=Simulation(camera=False), journal=journal)
    journal.write_text("".join(journal.read_text().splitlines(keepends=True)[:8]))
    setup = setup_file.read_setup(examples / "robot-cell.json")
    strokes = {"pick": (Stroke((0, 0, 1), 0),), "release": (Stroke((0, 0, 0), 10), Stroke((0, 0, 3), 10))}
    Path("setup.json").write_bytes(setup_file.encode(replace(setup, tool=replace(setup.tool, **strokes))))
    return asdict(setup_file.read_setup(Path("setup.json")))


def weights(scratch):
    bricks = "2x2 (0,0,0)\n2x2 (4,0,0)\n2x2 (0,0,1)\n2x2 (4,0,1)\n6x2 (0,0,2)\n"
    row = {"structure_id": "s", "object_id": "o", "category_id": "04379243", "captions": ["A low table."]}
    (scratch / "train.jsonl").write_text(json.dumps(row | {"bricks": bricks}))
    make_examples([scratch / "train.jsonl"], Path("examples"), designs=0, particles=2, workers=1)
    recognising.RecogniserConfig = partial(recognising.RecogniserConfig, hidden=4)
    recipes.train(Path("examples"), Path("weights"), recipes.RECIPES["tiny"], steps=3)
    shutil.rmtree("examples/features")
    for stage in ("autoencoder", "recogniser", "next-block"):  # Too large to keep.
        Path(f"weights/checkpoints/{stage}.safetensors").unlink()
    model, words = Imagination(Path("weights")), torch.linspace(-1, 1, 384)[None]
    prompt = Prompts(torch.tensor([0]), words, torch.zeros(1, model.recogniser.drawn.in_features))
    cells = model.decoder(model.prior.sample(prompt, torch.linspace(-1, 1, 8)[None], 2.0))
    return {"kinds": model.recogniser.text(words)[0].tolist(), "cells": cells.flatten()[::500].tolist()}


def backbone():
    """A random model of SmolVLM's family, with ten tokens."""
    names = ["<pad>", "<image>", "<fake_token_around_image>", "<global-img>", "<end_of_utterance>"]
    words = Tokenizer(models.WordLevel({w: n for n, w in enumerate([*names, "?", "so", *"ABC"])}, "?"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    words.add_special_tokens(names)
    template = (
        "{% for p in messages[0].content %}{{ p.text if p.type == 'text' else '<image>' }}{% endfor %} so"
    )
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=words, pad_token="<pad>", eos_token=names[-1], chat_template=template
    )
    pictures = transformers.Idefics3ImageProcessorPil()
    transformers.Idefics3Processor(pictures, tokenizer, chat_template=template).save_pretrained("backbone")
    small = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    text = {"model_type": "llama", "vocab_size": 10, "initializer_range": 0.2, "pad_token_id": 0}
    config = transformers.Idefics3Config(
        vision_config=small | {"image_size": 32, "patch_size": 16},
        text_config=small | text,
        image_token_id=1,
        pad_token_id=0,
        scale_factor=2,
    )
    torch.manual_seed(0)
    transformers.Idefics3ForConditionalGeneration(config).save_pretrained("backbone")


def reasoner():
    backbone()
    Image.new("RGB", (32, 32), "red").save("red.png")
    row = {"question": "Which? A. one B. two", "images": ["red.png"], "gt_answer": "A", "frames": [0]}
    rows = [row | {"id": case, "case": case, "state": "a state"} for case in ("positive", "negative")]
    Path("mined.jsonl").write_text("".join(json.dumps(each) + "\n" for each in rows))
    recipe = Recipe(
        "backbone", 2, rank=2, reply_tokens=1, learning_rate=0.05, picture_pixels=32, spares_memory=False
    )
    runs.train(Path("mined.jsonl"), Path("reasoner"), recipe, grpo.Variant(), None, warm=False)
    Path("reasoner/curves.png").unlink()
    model = sightbuild.Observer(adapter="reasoner").vlm.model.float()
    return model(input_ids=torch.tensor([[5, 6, 7]])).logits[0, -1].tolist()


if __name__ == "__main__":
    examples, output = (Path(name).absolute() for name in sys.argv[1:])
    output.mkdir(exist_ok=True)
    os.chdir(output)
    with tempfile.TemporaryDirectory() as name:
        expected = {"plans": plans(Path(name)), "setup": robot_files(examples)}
        expected |= {"weights": weights(Path(name)), "reasoner": reasoner()}
    Path("expected.json").write_text(json.dumps(expected) + "\n")
