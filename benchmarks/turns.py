"""How often the direction of a turn is told wrongly, between distant frames of posed scans.

    python benchmarks/turns.py SCAN [SCAN ...]

Only the pictures are used. The poses give the true turn.
"""

import sys
from collections import Counter
from itertools import combinations
from pathlib import Path

import numpy as np

from sightbuild.models.perception.far_views import FarViews
from sightbuild.scenes.readers.any_scene import read_scene
from sightbuild.scenes.reconstruction.turn_direction import chance_of_right, is_clear
from sightbuild.scenes.survey import from_sensor

FAR_DEGREES = 40


def turns(folder: Path) -> Counter[str]:
    scene, far, tally = read_scene([folder]), FarViews(), Counter[str]()
    survey = from_sensor(scene, scene.usable)
    for one, other in combinations(survey.poses, 2):
        right, ahead, _ = survey.ground.axes(survey.poses[one]) @ survey.poses[other][:3, 2]
        if abs(np.degrees(np.arctan2(right, ahead))) < FAR_DEGREES:
            continue
        patches = [far.patches(scene.frames[index].image) for index in (one, other)]
        tally["pairs"] += 1
        if (chance := chance_of_right(*patches)) is not None:
            verdict = "right" if (chance > 0.5) == (right > 0) else "wrong"
            tally[verdict if is_clear(*patches) else f"declined, and the guess is {verdict}"] += 1
    return tally


if __name__ == "__main__":
    for name in sys.argv[1:]:
        print(Path(name).name, dict(turns(Path(name))))
