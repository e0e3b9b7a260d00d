"""GRPO and the warm start, on tiny random models of both families."""

import json
from contextlib import nullcontext
from dataclasses import replace

import numpy as np
import pytest
import torch
import torch.nn.functional as F
import transformers
from PIL import Image
from safetensors.torch import load_file
from tokenizers import Tokenizer, models, pre_tokenizers
from trl import GRPOTrainer
from trl.trainer.utils import pad

import sightbuild
from sightbuild.datasets.benchmarks.answering import Asker
from sightbuild.datasets.benchmarks.controls import BenchmarkSetup
from sightbuild.datasets.benchmarks.readers import read_benchmark
from sightbuild.errors import BadInput
from sightbuild.models.perception.adapter import WEIGHTS, Adapter
from sightbuild.models.perception.local_vlm import load_vlm
from sightbuild.models.perception.token_tree import PLAIN_ATTENTION, Patch, TokenTree
from sightbuild.reasoning.answering import Method
from sightbuild.reasoning.model_prompts import brief_opening
from sightbuild.training.reasoner import grpo, runs
from sightbuild.training.reasoner.cases import in_turn, measured, mined_cases
from sightbuild.training.reasoner.lora import save_adapter, trained_part, with_lora
from sightbuild.training.reasoner.packing import PackingTrainer
from sightbuild.training.reasoner.recipes import Recipe
from sightbuild.training.reasoner.rewards import reward_functions

pytestmark = pytest.mark.usefixtures("own_folders")

TEXT = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2, "num_key_value_heads": 1}
TEXT |= {"num_hidden_layers": 1, "vocab_size": 10, "initializer_range": 0.2, "pad_token_id": 0}
TEMPLATE = (
    "{%% for part in messages[0].content %%}{{ part.text if part.type == 'text' else '%s' }}{%% endfor %%} so"
)


def tokenizer(special, picture):
    """Ten tokens, so that a random model soon says a letter."""
    names = ["<pad>", *special, "?", "so", "A", "B", "C"]
    words = Tokenizer(models.WordLevel({name: n for n, name in enumerate(names)}, unk_token="?"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    words.add_special_tokens(names[:5])
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=words, pad_token="<pad>", eos_token=special[-1], chat_template=TEMPLATE % picture
    )


@pytest.fixture(scope="module")
def smol(tmp_path_factory):
    folder = tmp_path_factory.mktemp("smol")
    vision = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1}
    config = transformers.Idefics3Config(
        vision_config=vision | {"image_size": 32, "patch_size": 16},
        text_config=TEXT | {"model_type": "llama"},
        image_token_id=1,
        pad_token_id=0,
        scale_factor=2,
    )
    torch.manual_seed(0)
    transformers.Idefics3ForConditionalGeneration(config).save_pretrained(folder)
    words = tokenizer(
        ["<image>", "<fake_token_around_image>", "<global-img>", "<end_of_utterance>"], "<image>"
    )
    pictures = transformers.Idefics3ImageProcessorPil()
    transformers.Idefics3Processor(pictures, words, chat_template=words.chat_template).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="module")
def qwen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("qwen")
    rope = {"rope_type": "default", "mrope_section": [4, 2, 2], "mrope_interleaved": True}
    config = transformers.Qwen3VLConfig(
        text_config=TEXT | {"head_dim": 16, "rope_parameters": rope},
        vision_config={"depth": 1, "hidden_size": 32, "intermediate_size": 32, "num_heads": 2}
        | {"out_hidden_size": 32, "deepstack_visual_indexes": [0]},
        image_token_id=1,
        vision_start_token_id=2,
        vision_end_token_id=3,
    )
    transformers.Qwen3VLForConditionalGeneration(config).save_pretrained(folder)
    transformers.Qwen2VLImageProcessorPil(patch_size=16).save_pretrained(folder)
    special = ["<|image_pad|>", "<|vision_start|>", "<|vision_end|>", "<|im_end|>"]
    tokenizer(special, "<|vision_start|><|image_pad|><|vision_end|>").save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="module")
def mined(rooms, rows):
    """A positive and a negative case, with two and with one picture. The answer to both is A."""
    cases = [
        rows[0] | {"gt_answer": "A", "case": "positive", "state": "a state", "frames": [0, 1]},
        rows[1] | {"gt_answer": "A", "case": "negative", "state": "<image>", "frames": [1]},
    ]
    path = rooms.with_name("mined.jsonl")
    path.write_text("".join(json.dumps(case) + "\n" for case in cases))
    return path


def tiny(backbone, **changes):
    recipe = Recipe(backbone, steps=2, rank=4, reply_tokens=1, learning_rate=0.02, picture_pixels=32)
    return replace(recipe, **{"spares_memory": False} | changes)


def trainer(mined, recipe, folder, **variant):
    vlm = load_vlm(recipe.backbone, recipe.picture_pixels)
    vlm.model = with_lora(vlm.model, None, recipe.rank)
    cases = mined_cases(read_benchmark(mined))
    return grpo.trainer_for(vlm, cases, recipe, grpo.Variant(**variant), folder / runs.CHECKPOINT)


def scored(trainer):
    """One batch of both cases, with its advantages."""
    trainer.model.train()
    return trainer._generate_and_score_completions(next(iter(trainer.get_train_dataloader())))


def both_prompts(teacher, batch):
    """With a placeholder for each picture, as the packing trainer has them, and with the pictures' tokens."""
    short = [
        ids[real > 0].tolist() for ids, real in zip(batch["prompt_ids"], batch["prompt_mask"], strict=True)
    ]
    whole = (
        teacher._vlm.with_pictures(prompt, [*map(np.asarray, images)])
        for prompt, images in zip(short, batch["images"], strict=True)
    )
    return short, [[1 if isinstance(token, Patch) else token for token in prompt] for prompt in whole]


@pytest.mark.parametrize(("flat", "ratio"), [(False, 2), (True, 1)])
def test_a_negative_case_gets_twice_the_advantage(smol, mined, tmp_path, monkeypatch, flat, ratio):
    teacher = trainer(mined, tiny(smol), tmp_path, flat=flat)
    half_right = [[7], [8]] * 8  # A, B, A, B...
    monkeypatch.setattr(teacher, "_generate_single_turn", lambda *_: (half_right, None, None))
    batch = scored(teacher)
    pictures = torch.tensor([len(each) for each in batch["images"]])
    positive, negative = batch["advantages"][pictures == 2], batch["advantages"][pictures == 1]
    assert positive.tolist() == [0.5, -0.5] * 4
    assert negative.tolist() == (ratio * positive).tolist()
    assert (teacher.loss_type, teacher.beta > 0) == ("grpo", True)


def test_the_rewards_are_the_published_ones(mined):
    accuracy, form = reward_functions(mined_cases(read_benchmark(mined)), flat=False)
    texts = [
        " <think>so</think><answer>A</answer>",
        "<think>so</think> <answer>A</answer>",
        "<think>A</think><answer>B</answer>",
        "<answer>A</answer>",
        "<think>so</think><answer>A</answer><answer>B</answer>",
    ]
    replies = [[{"content": text}] for text in texts]
    assert accuracy(replies, case=[0, 1, 1, 1, 1], log_metric=lambda *_: None) == [1, 2, 0, 2, 0]
    assert form(replies) == [0.5, 0.5, 0.5, 0, 0]


def test_reward_rises_and_the_vision_weights_stay(smol, mined, tmp_path):
    teacher = trainer(mined, tiny(smol, steps=20, cools=True), tmp_path)
    before = {name: weight.clone() for name, weight in teacher.model.named_parameters()}
    teacher.train()
    moved = [name for name, weight in teacher.model.named_parameters() if not weight.equal(before[name])]
    assert moved and all("text_model" in name and "lora" in name for name in moved)
    curves = json.loads((tmp_path / grpo.CURVES).read_text())
    for name, gain in (("reward", 0.6), ("positive", 0.4), ("negative", 0.4)):
        values = [point[name] for point in curves]
        assert np.mean(values[-4:]) > np.mean(values[:2]) + gain


@pytest.mark.parametrize("family", ["smol", "qwen"])
def test_a_model_that_favours_image_tokens_still_takes_its_steps(family, request, mined, tmp_path):
    recipe = tiny(request.getfixturevalue(family), reply_tokens=4, spares_memory=family == "qwen")
    teacher = trainer(mined, recipe, tmp_path)
    favoured = torch.tensor([0, 9, 3, 3, 0, 0, 0, 0, 0, 0])
    teacher.model.get_output_embeddings().register_forward_hook(lambda _, __, logits: logits + favoured)
    teacher.train()
    assert grpo.steps_done(tmp_path / runs.CHECKPOINT) == 2


def test_packed_replies_score_as_they_do_one_by_one(smol, mined, tmp_path):
    teacher = trainer(mined, tiny(smol, reply_tokens=5), tmp_path)
    batch = scored(teacher)
    replies = batch["completion_ids"], batch["completion_mask"]

    def scores(kind, prompts):
        rows = [torch.tensor(prompt) for prompt in prompts]
        padded = (pad(each, padding_side="left") for each in (rows, [*map(torch.ones_like, rows)]))
        ids, mask = (torch.cat(parts, 1) for parts in zip(padded, replies, strict=True))
        given = teacher, teacher.model, ids, mask, replies[0].shape[1]
        options = {"images": batch["images"], "compute_entropy": True}
        return torch.stack(kind._get_per_token_logps_and_entropies(*given, **options)[:2])

    short, whole = both_prompts(teacher, batch)
    real = batch["completion_mask"] > 0
    packed, plain = scores(PackingTrainer, short)[:, real], scores(GRPOTrainer, whole)[:, real]
    assert torch.allclose(packed, plain, atol=0.1)


def test_replies_from_a_shared_prompt_are_those_of_separate_ones(smol, mined, tmp_path, monkeypatch):
    teacher = trainer(mined, tiny(smol, reply_tokens=4), tmp_path)
    teacher.model.float()  # In bfloat16, rounding would settle near ties.
    monkeypatch.setattr(teacher.accelerator, "autocast", nullcontext)
    batch = scored(teacher)
    short, whole = both_prompts(teacher, batch)
    teacher.generation_config.top_k = teacher.generation_kwargs["top_k"] = 1
    teacher.temperature = 1e-4
    plain = GRPOTrainer._generate_single_turn(teacher, whole, batch["images"], 8)
    assert teacher._generate_single_turn(short, batch["images"], 8)[0] == plain[0]


def test_a_thought_s_first_token_is_drawn_and_scored_among_the_options(smol, mined, tmp_path):
    teacher = trainer(mined, tiny(smol, reply_tokens=2, samples=64, option_temperature=1000), tmp_path)
    teacher._opening = []  # The tiny model cannot write <think>.
    assert all(teacher._exploring.first_tokens.values())
    teacher._exploring.first_tokens.update({prompt: [7, 9] for prompt in teacher._exploring.first_tokens})
    batch = scored(teacher)
    firsts, scores = batch["completion_ids"][:, 0], batch["ref_per_token_logps"].exp()
    assert set(firsts.tolist()) == {7, 9} and 0.35 < (firsts == 7).float().mean() < 0.65
    assert (scores[:, 0] - 0.5).abs().max() < 0.01 < (scores[:, 1] - 0.5).abs().max()


def test_a_tree_reads_what_the_processor_would(smol, rows, rooms):
    vlm = load_vlm(smol)
    images = [np.asarray(Image.open(rooms.parent / name)) for name in rows[0]["images"][:2]]
    asked = [(images, "A B so"), (images, "A C"), (images[::-1], "A B so")]
    tree = TokenTree(vlm.model, vlm.model.get_input_embeddings())
    paths = [tree.add(vlm.prompt(*each)) for each in asked]
    assert len(tree) < sum(map(len, paths))
    chances, which = tree.log_probabilities([path[-1] for path in paths])
    plain = [vlm.model(**vlm.inputs(*each, "")).logits[0, -1].float().log_softmax(-1) for each in asked]
    assert torch.allclose(chances[which], torch.stack(plain), atol=0.1)


@pytest.mark.parametrize("masked", [False, True])
def test_plain_attention_is_pytorch_s(masked):
    torch.manual_seed(0)
    query, (key, value) = torch.randn(2, 6, 5, 8), torch.randn(2, 2, 3, 7, 8)
    mask = torch.randn(2, 1, 5, 7) if masked else None
    ours = transformers.AttentionInterface()[PLAIN_ATTENTION](None, query, key, value, mask, scaling=0.3)[0]
    fused = F.scaled_dot_product_attention(query, key, value, mask, scale=0.3, enable_gqa=True)
    assert torch.allclose(ours, fused.transpose(1, 2), atol=1e-5)


def test_a_brief_adapter_learns_glances_and_is_given_brief_prompts(smol, rooms, rows, tmp_path, monkeypatch):
    words = [rows[0] | {"id": n, "question": f"{n}? A. C B. B", "gt_answer": "A"} for n in ("so", "so so")]
    path = rooms.with_name("glances.jsonl")
    path.write_text("\n".join(map(json.dumps, words)))
    recipe = tiny(smol, brief=True, warm_steps=25, warm_batch=1, warm_learning_rate=0.03)
    runs.train(path, tmp_path / "warm", recipe, grpo.Variant(tools=False), None, warm=True)
    assert json.loads((tmp_path / "warm" / "reasoner.json").read_text())["version"] == 2
    observer = sightbuild.Observer(adapter=tmp_path / "warm")
    case, images = measured(
        read_benchmark(path).items[0], Asker(observer, BenchmarkSetup(Method(tools=False)))
    )
    vlm = observer.vlm
    tree = TokenTree(vlm.model, vlm.model.get_input_embeddings())
    glance = tree.add(vlm.opening(images, brief_opening(case.item.question, case.frames)))[-1]
    assert vlm.tokenizer.decode(tree.log_probabilities([glance])[0].argmax()) == "C"
    prompts = []
    monkeypatch.setattr(vlm, "answer", lambda _, prompt, *__: prompts.append(prompt) or "<answer>A</answer>")
    observer.ask(rooms.parent / rows[0]["scan"], "Which? A. one B. two", tools=False)
    assert prompts[0].endswith("\nWhich?\nA. one B. two")


def test_qwen_takes_pictures_of_several_sizes(qwen):
    vlm = load_vlm(qwen)
    vlm.thought_tokens = 4
    pictures = [np.zeros((96, 128, 3), np.uint8), np.zeros((40, 128, 3), np.uint8)]
    reply = vlm.answer(pictures, "Which <|image_pad|>?", "AB", think=True)
    assert reply.endswith(("</think><answer>A</answer>", "</think><answer>B</answer>"))


def test_a_resumed_run_ends_as_an_unbroken_one_and_stores_no_pickle(smol, mined, tmp_path):
    for folder, stops in (("whole", [4]), ("broken", [2, 4, 4])):
        for steps in stops:
            runs.train(mined, tmp_path / folder, tiny(smol, steps=steps), grpo.Variant(), None, warm=False)
    whole, broken = (load_file(tmp_path / folder / WEIGHTS) for folder in ("whole", "broken"))
    assert all(torch.allclose(whole[name], broken[name], atol=1e-5) for name in whole)
    assert {path.suffix for path in (tmp_path / "broken").iterdir()} == {".json", ".safetensors", ".png"}
    assert len(json.loads((tmp_path / "broken" / grpo.CURVES).read_text())) == 4
    with pytest.raises(BadInput, match="another flat"):
        runs.train(mined, tmp_path / "whole", tiny(smol), grpo.Variant(flat=True), None, warm=False)


def test_a_warm_start_feeds_grpo_and_its_scenes_are_refused(smol, mined, rooms, rows, tmp_path, cli):
    runs.train(mined, tmp_path / "warm", tiny(smol, warm_steps=2), grpo.Variant(), None, warm=True)
    runs.train(
        mined, tmp_path / "both", tiny(smol), grpo.Variant(), Adapter.read(tmp_path / "warm"), warm=False
    )
    assert [run["stage"] for run in Adapter.read(tmp_path / "both").runs] == ["warm start", "grpo"]
    observer = sightbuild.Observer(adapter=tmp_path / "both")
    assert observer.ask(rooms.parent / rows[0]["scan"], "Which? A. one B. two", tools=False).choice in "AB"
    refused = cli("eval", "spatial", rooms, "--adapter", tmp_path / "both")
    assert (refused.status, "trained on 1 of these 4 scenes" in refused.err) == (2, True)
    mixed = rooms.with_name("mixed.jsonl")
    mixed.write_text(f"{json.dumps(rows[2])}\n{json.dumps(rows[-1])}")
    done = cli(
        "eval", "spatial", mixed, "--adapter", tmp_path / "both", "--no-tools", "--skip-seen", "--json"
    )
    assert [json.loads(done.out)[key] for key in ("questions", "skipped")] == [1, 1]


def test_small_changes_to_qwen_are_not_rounded_away(qwen, tmp_path, monkeypatch):
    monkeypatch.setattr("sightbuild.models.perception.local_vlm.fast_type", lambda: torch.bfloat16)
    vlm, adapter = load_vlm(qwen), Adapter(tmp_path, qwen)
    vlm.model = with_lora(vlm.model, None, 4)
    for weight in trained_part(vlm.model):
        torch.nn.init.normal_(weight, std=0.01)
    save_adapter(vlm.model, adapter)
    loaded = sightbuild.Observer(adapter=tmp_path).vlm
    inputs = vlm.inputs([np.zeros((32, 32, 3), np.uint8)], "so", "")
    assert loaded.model(**inputs).logits.equal(vlm.model(**inputs).logits)
    assert loaded.answer([np.zeros((32, 32, 3), np.uint8)], "so", "AB", False)[8] in "AB"


def test_cases_with_one_id_keep_their_own_states(mined):
    twins = mined.with_name("twins.jsonl")
    rows = [json.loads(line) | {"id": 0} for line in mined.read_text().splitlines()]
    twins.write_text("\n\n".join(map(json.dumps, [{}, *rows])))
    assert [case.frames for case in mined_cases(read_benchmark(twins))] == [[0, 1], [1]]


def test_several_gpus_need_the_launcher(smol, mined, tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 4)
    with pytest.raises(BadInput, match="accelerate launch"):
        runs.train(mined, tmp_path / "out", tiny(smol), grpo.Variant(), None, warm=False)


def test_two_processes_train_one_adapter(qwen, mined, tmp_path, in_two_processes):
    script = tmp_path / "train.py"
    script.write_text(
        "from pathlib import Path\n"
        "from sightbuild.training.reasoner import grpo, runs\n"
        "from sightbuild.training.reasoner.recipes import Recipe\n"
        f"runs.train(Path({str(mined)!r}), Path('two'), {tiny(qwen, spares_memory=True)!r}, "
        "grpo.Variant(), None, warm=False)"
    )
    assert in_two_processes(script).count("step 2/2") == 1
    assert Adapter.read(tmp_path / "two").runs[0]["steps"] == 2


def test_unmined_questions_and_foreign_folders_are_refused(rooms, tmp_path, cli):
    assert "data mine" in cli("train", "reasoner", rooms, "-o", tmp_path / "out").err
    (tmp_path / "adapter_model.bin").write_bytes(b"a pickle")
    with pytest.raises(BadInput, match=r"has no reasoner\.json"):
        sightbuild.Observer(adapter=tmp_path)


def test_every_case_has_its_turn():
    order = in_turn(7, 0, 21, seed=1)
    assert all(sorted(order[start : start + 7]) == list(range(7)) for start in (0, 7, 14))
    assert in_turn(7, 9, 16, seed=1) == order[9:16]
