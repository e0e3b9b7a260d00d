"""Tells StarVLA's training what a recording holds. It runs inside StarVLA, and needs nothing of sightbuild.

Copy it to examples/sightbuild/train_files/data_registry/data_config.py in a clone of StarVLA.
docs/demonstrations.md has the settings that go with it.
"""

from starVLA.dataloader.gr00t_lerobot.datasets import ModalityConfig
from starVLA.dataloader.gr00t_lerobot.embodiment_tags import EmbodimentTag
from starVLA.dataloader.gr00t_lerobot.transform.base import ComposedModalityTransform
from starVLA.dataloader.gr00t_lerobot.transform.state_action import StateActionToTensor, StateActionTransform

CHUNK = 8  # The model's action_horizon.
STATE = (
    "tip_x_mm",
    "tip_y_mm",
    "tip_z_mm",
    "force_x_n",
    "force_y_n",
    "force_z_n",
    "length_studs",
    "width_studs",
    "pitch_mm",
    "uncertainty_mm",
    "attempt",
)
ACTION = ("target_x_mm", "target_y_mm", "target_z_mm")


class Bricks:
    embodiment_tag = EmbodimentTag.NEW_EMBODIMENT

    def __init__(self) -> None:
        self.video_keys = ["video.wrist"]  # A served policy is not sent the overhead picture.
        self.state_keys = [f"state.{name}" for name in STATE]
        self.action_keys = [f"action.{name}" for name in ACTION]
        self.language_keys = ["annotation.human.task_description"]

    def modality_config(self) -> dict[str, ModalityConfig]:
        now = {"video": self.video_keys, "state": self.state_keys, "language": self.language_keys}
        return {kind: ModalityConfig(delta_indices=[0], modality_keys=keys) for kind, keys in now.items()} | {
            "action": ModalityConfig(delta_indices=list(range(CHUNK)), modality_keys=self.action_keys)
        }

    def transform(self) -> ComposedModalityTransform:
        """Only actions are normalised, since the server passes a request's state to the model as it is."""
        modes = dict.fromkeys(self.action_keys, "min_max")
        return ComposedModalityTransform(
            transforms=[
                StateActionToTensor(apply_to=self.action_keys),
                StateActionTransform(apply_to=self.action_keys, normalization_modes=modes),
            ]
        )


ROBOT_TYPE_CONFIG_MAP = {"sightbuild": Bricks()}
ROBOT_TYPE_TO_EMBODIMENT_TAG = {"sightbuild": Bricks.embodiment_tag}
DATASET_NAMED_MIXTURES = {"sightbuild": [("demos", 1.0, "sightbuild")]}  # The folder, under data_root_dir.
