"""The real small model, and the large ones' interfaces: on tiny random networks, or a stand-in for Pi3X."""

import sys
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np
import pytest
import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers

from sightbuild.datasets.rooms.example import MATRIX, SIZE
from sightbuild.errors import BadInput
from sightbuild.models.perception import sam
from sightbuild.models.perception.pi3x import Pi3xGeometry
from sightbuild.scenes.scene import lift, resized, resized_matrix
from sightbuild.scenes.things import KINDS

SMALL = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2}


def save_tokenizer(folder, special, **settings):
    """One token for each byte, after the special ones."""
    names = [*special, *sorted(pre_tokenizers.ByteLevel.alphabet())]
    tokenizer = Tokenizer(models.BPE({name: n for n, name in enumerate(names)}, []))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.add_special_tokens(special)
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, **settings).save_pretrained(folder)


def test_smolvlm_sees_the_room_and_keeps_to_the_format(observer, room):
    del observer.vlm
    picture = room / "images" / "2.png"
    answer = observer.ask(picture, "What colour is the couch? <image>", reasoner="vlm")
    assert "blue" in answer.answer.lower()
    assert answer.reply.startswith("<think>")
    direct = observer.ask(picture, "What colour is the couch? A. red B. blue", direct=True, tools=False)
    assert direct.reply in ("<answer>A</answer>", "<answer>B</answer>")


@pytest.mark.parametrize(("least", "count"), [(0, 3), (1, 0)])
def test_sam_gives_masks_of_the_picture_s_size(tmp_path, shots, monkeypatch, least, count):
    backbone = {"num_hidden_layers": 1, "image_size": 112, "window_size": 4, "global_attn_indexes": [0]}
    config = transformers.Sam3Config(
        vision_config={
            "backbone_config": transformers.Sam3ViTConfig(**SMALL, **backbone),
            "fpn_hidden_size": 32,
        },
        text_config=SMALL | {"num_hidden_layers": 1, "vocab_size": 300, "max_position_embeddings": 32},
        geometry_encoder_config=SMALL | {"num_layers": 1},
        detr_encoder_config=SMALL | {"num_layers": 1},
        detr_decoder_config=SMALL | {"num_layers": 1, "num_queries": 3},
        mask_decoder_config={"hidden_size": 32, "num_attention_heads": 2},
    )
    transformers.Sam3Model(config).save_pretrained(tmp_path)
    save_tokenizer(tmp_path, ["<pad>"], pad_token="<pad>")
    monkeypatch.setattr(sam, "_LEAST_SCORE", least)
    couches, chairs = sam.Sam(str(tmp_path)).find(shots[0][0], [KINDS["couch"], KINDS["chair"]])
    assert len(couches) == len(chairs) == count
    for found in couches:
        assert (found.mask.shape, found.mask.dtype, found.box.shape) == (SIZE[::-1], bool, (4,))


def test_pi3x_s_output_is_anchored_and_given_intrinsics(observer, room, shots):
    def network(imgs):
        height, width = imgs.shape[-2:]
        assert (imgs.shape[:3], height % 14, width % 14) == ((1, 4, 3), 0, 0)
        assert height * width <= 255_000 and 0.5 < imgs.max() <= 1
        matrix = resized_matrix(MATRIX, SIZE, (width, height))
        points = [lift(resized(depth, (width, height)), matrix, np.eye(4)) for _, depth, _ in shots]
        return {
            "local_points": torch.tensor(np.array([points])),
            "camera_poses": torch.tensor(np.array([[pose for *_, pose in shots]])),
            "conf": torch.zeros(1, 4, height, width, 1),  # As a logit, this passes the threshold of 0.3.
        }

    expected = observer.locate(room, "couch").objects[0]
    observer.geometry = Pi3xGeometry("stand-in")
    observer.geometry._model = network
    located = observer.locate(room / "images", "couch")
    assert located.scale == "estimate"
    assert np.allclose(located.cameras[0].intrinsics, MATRIX, atol=0.1)
    assert located.objects[0].center == pytest.approx(expected.center, abs=0.05)


def test_what_pi3_prints_stays_off_stdout(tmp_path, monkeypatch, capsys):
    (package := tmp_path / "pi3" / "models").mkdir(parents=True)
    (package / "pi3x.py").write_text("from unittest.mock import Mock\nprint('No RoPE2D')\nPi3X = Mock()")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("sightbuild.models.perception.pi3x.model_folder", lambda *_: tmp_path)
    with patch.dict(sys.modules):
        assert Pi3xGeometry("any")._model
    assert capsys.readouterr() == ("", "No RoPE2D\n")


def test_a_missing_pi3_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pi3", SimpleNamespace())
    with pytest.raises(BadInput, match="PYTHONPATH"):
        _ = Pi3xGeometry("any")._model
