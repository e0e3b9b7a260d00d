import numpy as np
import pytest
import torch
from PIL import Image, ImageDraw, ImageOps

from sightbuild.errors import BadInput
from sightbuild.models import hub
from sightbuild.models.encoders import pictures, text
from sightbuild.models.encoders.pictures import framed
from sightbuild.models.next_block import tokens
from sightbuild.models.next_block.transformer import Cache, NextBlock, NextBlockConfig
from sightbuild.models.shape.cleanup import ranked_shapes
from sightbuild.models.shape.grid import SIDE, centred, cropped, mirror_aligned, stretched
from sightbuild.models.shape.prior import Prompts
from sightbuild.models.shape.recogniser import Recogniser, RecogniserConfig
from sightbuild.models.weights import SHIPPED, load_network, save_network
from sightbuild.pictures import is_blank


@torch.no_grad()
def test_the_cache_gives_what_the_whole_sequence_gives_however_sequences_rest_and_are_copied():
    torch.manual_seed(0)
    rng, config = (
        np.random.default_rng(0),
        NextBlockConfig(2, width=16, depth=2, heads=2, hidden=16, window=3),
    )
    network, count, length = NextBlock(config), 4, 70
    prompts = Prompts(torch.arange(count) % 2, torch.randn(count, 384), torch.randn(count, 768))
    bias, layers = memory = network.remember(prompts, torch.arange(count) < 2)
    blocks = torch.randint(tokens.CLASSES, (count, length, 3))
    planes = torch.rand(count, length, tokens.PLANES)
    whole, cache = network(memory, blocks, planes), Cache(config, count)
    source, given = np.arange(count), np.zeros(count, int)
    while given.max() < length:
        rows, at = source[cache.awake], given[cache.awake]
        memory = bias[rows], [layer[:, rows] for layer in layers]
        state = network(memory, blocks[rows, at, None], planes[rows, at, None], cache)
        assert torch.allclose(state[:, 0], whole[rows, at], atol=1e-4)
        given[cache.awake] += 1
        if rng.random() < 0.5:
            cache.rest(rng.choice(cache.awake))
        if not cache.awake and rng.random() < 0.3:
            cache.select(parents := rng.integers(count, size=count).tolist())
            source, given = source[parents], given[parents]
        elif not cache.awake:
            cache.wake()


def test_the_text_encoder_agrees_with_transformers():
    from transformers import BertModel

    encoder, texts = text.TextEncoder(), ["a chair", "A long, low sofa with two arms."]
    reference = BertModel.from_pretrained(hub.model_folder(text.MODEL, ("model.safetensors",)))
    for sentence, vector in zip(texts, encoder(texts), strict=True):
        states = reference(torch.tensor([encoder.tokenizer.encode(sentence).ids])).last_hidden_state
        assert torch.cosine_similarity(vector, states[0].mean(0), 0) > 0.9999


def test_the_picture_encoder_agrees_with_transformers():
    from transformers import Dinov2Model

    pixels = np.random.default_rng(0).integers(256, size=(112, 112, 3), dtype=np.uint8)
    scaled = torch.tensor((pixels / 255 - pictures.MEAN) / pictures.DEVIATION).float()
    reference = Dinov2Model.from_pretrained(hub.model_folder(pictures.MODEL, ("model.safetensors",)))
    tokens = reference(scaled.permute(2, 0, 1)[None]).last_hidden_state[0]
    halves = pictures.PictureEncoder().encode([Image.fromarray(pixels)]).view(2, -1)
    assert torch.cosine_similarity(halves, torch.stack([tokens[0], tokens[1:].mean(0)])).min() > 0.99999


def test_cached_models_are_loaded_without_the_network(monkeypatch):
    text.TextEncoder()
    monkeypatch.setattr("socket.socket.connect", lambda *_: pytest.fail("It used the network."))
    monkeypatch.setattr(
        "huggingface_hub.snapshot_download", lambda *_, **__: pytest.fail("It asked the hub.")
    )
    assert text.TextEncoder()(["a chair"]).shape == (1, 384)


def test_a_model_that_cannot_be_fetched_is_named_with_the_cure(monkeypatch):
    def offline(*_, **__):
        raise OSError("no network")

    monkeypatch.setattr("huggingface_hub.snapshot_download", offline)
    monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", lambda *_: None)
    monkeypatch.delenv(hub.FOLDER_VARIABLE, raising=False)
    with pytest.raises(BadInput, match=r"all-MiniLM-L6-v2.*SIGHTBUILD_MODELS"):
        text.TextEncoder()


def test_a_folder_of_models_is_used_before_the_hub(tmp_path, monkeypatch):
    (tmp_path / "small").mkdir()
    (tmp_path / "small" / "model.safetensors").touch()
    monkeypatch.setenv(hub.FOLDER_VARIABLE, str(tmp_path))
    assert hub.model_folder("someone/small", ()) == tmp_path / "small"


def test_a_model_that_lacks_a_shard_is_not_taken_for_whole(tmp_path):
    (tmp_path / "model-00002-of-00002.safetensors").touch()
    with pytest.raises(BadInput, match="whole model"):
        hub.model_folder(str(tmp_path), ())
    (tmp_path / "model-00001-of-00002.safetensors").touch()
    assert hub.model_folder(str(tmp_path), ()) == tmp_path


def test_weights_come_back_as_saved_and_damage_is_explained(tmp_path):
    network = Recogniser(RecogniserConfig(("chair", "boat"), 8))
    save_network(network, tmp_path)
    loaded = load_network(Recogniser, RecogniserConfig, tmp_path)
    assert list(loaded.config.kinds) == ["chair", "boat"]
    assert torch.allclose(loaded.text[0].weight, network.text[0].weight, atol=1e-3)
    (tmp_path / "Recogniser.safetensors").write_bytes(b"nonsense")
    with pytest.raises(BadInput, match="sightbuild train"):
        load_network(Recogniser, RecogniserConfig, tmp_path)


def test_the_shipped_weights_are_small():
    assert 0 < sum(path.stat().st_size for path in SHIPPED.glob("*.safetensors")) <= 25e6


def table(width):
    cells = np.zeros((width, 8, 7), bool)
    cells[:: width - 1, ::7] = cells[..., -1] = True
    return cells


@pytest.mark.parametrize("width", [9, 10])
def test_a_symmetric_shape_is_mirrored_in_the_cubes_own_middle(width):
    cube = mirror_aligned(table(width))
    assert np.array_equal(cube, cube[::-1])
    assert np.array_equal(cropped(centred(table(width))), table(width))


@pytest.mark.parametrize("seed", range(5))
def test_stretching_keeps_thin_legs_and_fits_the_cube(seed):
    cells = stretched(table(18), np.exp(np.random.default_rng(seed).uniform(-0.5, 0.5, 3)))
    assert max(cells.shape) <= SIDE
    assert cells[:: len(cells) - 1, :: cells.shape[1] - 1].all()


def test_tidying_removes_specks_mends_gaps_and_keeps_legs():
    logits = np.where(centred(table(10)), 6, -6).astype(np.float32)
    logits[0, 0, 15] = logits[7, 9, 7] = logits[12, 9, 7] = 3
    logits[[5, 14], 6, 3] = -1
    assert np.array_equal(ranked_shapes(logits[None])[0], table(10))


def drawing(canvas, at):
    picture = Image.new("RGB", canvas, "white")
    ImageDraw.Draw(picture).rectangle((*at, at[0] + 60, at[1] + 90), outline="black", width=4)
    return picture


def test_margins_and_chalk_do_not_change_what_the_encoder_sees():
    plain = framed(drawing((100, 120), (20, 10)))
    assert framed(drawing((600, 300), (400, 100))) == plain
    assert framed(ImageOps.invert(drawing((100, 120), (20, 10)))) == plain


def test_blank_pictures_are_told_from_drawings():
    assert is_blank(Image.new("RGB", (50, 50), "teal"))
    assert is_blank(Image.linear_gradient("L").convert("RGB"))
    assert not is_blank(drawing((600, 300), (400, 100)))
