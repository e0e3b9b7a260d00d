import cv2
import numpy as np
import pytest
import torch

from sightbuild.models.encoders import layers
from sightbuild.models.encoders.pictures import MODEL, standardised
from sightbuild.models.hub import model_folder
from sightbuild.models.perception import sam2
from sightbuild.models.perception.embedders import Dino, Siglip

FILES = ("config.json", "model.safetensors")


@pytest.fixture(autouse=True)
def full_precision(monkeypatch):
    monkeypatch.setattr(layers, "HAS_BFLOAT16", False)


def square_on_noise(height, width):
    image = np.random.default_rng(0).integers(90, 130, (height, width, 3), np.uint8)
    image[height // 4 : height // 2, width // 2 : width * 3 // 4] = (230, 40, 30)
    return image


@torch.no_grad()
def test_sam_agrees_with_transformers_for_points_and_boxes():
    from transformers import Sam2Config, Sam2Model

    side, folder = 256, model_folder(sam2.MODEL, FILES)
    config = Sam2Config.from_pretrained(folder)
    config.vision_config.backbone_feature_sizes = [[side // step] * 2 for step in (4, 8, 16)]
    config.prompt_encoder_config.image_size = side
    reference, ours = Sam2Model.from_pretrained(folder, config=config), sam2.Sam2(pixels=side)
    image, point, box = square_on_noise(side, side), [0.6, 0.4], [0.49, 0.24, 0.76, 0.51]
    encoded = reference.get_image_embeddings(standardised(torch.from_numpy(image)[None]))
    for found, prompt in (
        (ours.at_points(image, [[point]]), {"input_points": torch.tensor([[[point]]]) * side - 0.5}),
        (ours.in_boxes(image, [box]), {"input_boxes": torch.tensor([[box]]) * side - 0.5}),
    ):
        wanted = reference(image_embeddings=encoded, **prompt)
        assert found.logits[0, 1:] == pytest.approx(wanted.pred_masks[0, 0].numpy(), abs=0.01)
        assert found.quality[0, 1:] == pytest.approx(wanted.iou_scores[0, 0].numpy(), abs=0.001)
    mask = cv2.resize(found.logits[0, 0], image.shape[1::-1]) > 0
    assert (mask == (image[..., 0] == 230)).mean() > 0.99


@torch.no_grad()
def test_dino_agrees_with_transformers_on_a_wide_picture():
    from transformers import Dinov2Model

    image = square_on_noise(56, 112)
    reference = Dinov2Model.from_pretrained(model_folder(MODEL, FILES), attn_implementation="eager")
    wanted = reference(standardised(torch.from_numpy(image)[None]), output_attentions=True)
    vectors, attention = Dino().look(image, 32)
    patches = torch.nn.functional.normalize(wanted.last_hidden_state[0, 1:])
    assert vectors.reshape(32, -1) == pytest.approx(patches.numpy(), abs=1e-3)
    heeded = wanted.attentions[-1][0, :, 0, 1:]
    assert attention.ravel() == pytest.approx(
        (heeded / heeded.sum(1, keepdim=True)).mean(0).numpy(), abs=1e-3
    )


@torch.no_grad()
def test_siglip_agrees_with_transformers():
    from transformers import SiglipModel

    ours, image = Siglip(), square_on_noise(224, 224)
    ids, pixels = ours.tokenizer.encode("a red square").ids, torch.from_numpy(image).permute(2, 0, 1)
    wanted = SiglipModel.from_pretrained(ours.folder)(torch.tensor([ids]), pixels[None] / 127.5 - 1)
    assert ours.picture(image) == pytest.approx(wanted.image_embeds[0].numpy(), abs=1e-4)
    assert ours.texts(["a red square"]) == pytest.approx(wanted.text_embeds[0].numpy(), abs=1e-4)
