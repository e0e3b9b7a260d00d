"""Detecting labelled objects in a few frames of a scene, and measuring them in 3D."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from sightbuild import progress
from sightbuild.errors import BadInput
from sightbuild.models.perception.interfaces import Examiner, Segmenter
from sightbuild.scenes.frame_order import by_coverage
from sightbuild.scenes.masks import Detection, Lifter, ObjectSighting
from sightbuild.scenes.objects.adjectives import having
from sightbuild.scenes.objects.belief import belief, checked_belief
from sightbuild.scenes.objects.boxes import Thing, measure
from sightbuild.scenes.objects.fusion import Group, fuse, fuse_within
from sightbuild.scenes.readers.scan_files import rigid_pose
from sightbuild.scenes.readers.upright import turn_rotation
from sightbuild.scenes.reconstruction.ground import Ground
from sightbuild.scenes.scene import Scene, View, size_of, spaced
from sightbuild.scenes.survey import Geometry, Survey, from_sensor
from sightbuild.scenes.things import KINDS, Kind, describe

CANDIDATES = 24  # A long scan is thinned to this many frames, and then a few are chosen among them.
_SEARCH, _MOST_SEARCHED = 3, 12  # A missing target is looked for in so many times the frames, up to a limit.
_CLOSER_LOOKS = 3  # For one question, since each costs as much as a frame.
_SECOND_LOOKS = 3  # With more names than this missing, none is looked for again, for the same reason.
_BELIEVED, _PLAUSIBLE = 0.5, 0.2
_POSSIBLE = 0.1  # Small things are made out badly, so that a fainter one still leaves their absence in doubt.
_SENSOR_NOISE, _PHOTO_NOISE = 0.015, 0.04
_HIGHEST_SEAT_M = 0.62
_SEATS = [KINDS[name] for name in ("chair", "couch", "bed")]
_SURELY_SEAT, _PART_OF_SEAT = 0.8, 0.7  # A detection's score, and a share of a surface.


@dataclass(frozen=True, eq=False)
class Capture:
    """What was measured, in the frame of the first camera. Frames are counted from 0."""

    scene: Scene
    frames: list[int]  # Those used, placed or not.
    views: dict[int, View]
    things: dict[str, list[Thing]]  # By label, the most prominent first.
    boxes: dict[str, dict[int, list[Detection]]]  # By label and frame.
    ground: Ground
    scale: str | None  # "sensor", "estimate", "known", or None if lengths are not in metres.
    recorded: bool
    notes: list[str] = field(default_factory=list)
    doubted: set[str] = field(default_factory=set)  # Labels with a candidate that was nearly believed.
    # Those candidates, for each label of which no picture seems to show one that has no place.
    near_misses: dict[str, list[Thing]] = field(default_factory=dict)

    @property
    def missing(self) -> list[str]:
        return [label for label, things in self.things.items() if not things]

    @property
    def objects(self) -> list[Thing]:
        """The things of every label, in the order of the labels."""
        return [thing for things in self.things.values() for thing in things]

    @property
    def invalid_depth_pixels(self) -> int | None:
        """How many pixels of the measured frames' depth maps hold no depth. None without depth maps."""
        depths = [depth for index in self.views if (depth := self.scene.frames[index].depth) is not None]
        return sum(int(np.isnan(depth).sum()) for depth in depths) if depths else None

    @property
    def T_stored_first(self) -> np.ndarray:
        """The 4x4 matrix from this frame to that of the first picture as stored, before it was turned.

        A hand-eye calibration describes the stored picture.
        """
        turns = self.scene.frames[min(self.views)].quarter_turns
        return rigid_pose(turn_rotation(turns), np.zeros(3))

    @cached_property
    def reach(self) -> float:
        """The typical distance from the cameras to what they see."""
        depths = np.concatenate([view.depth[::8, ::8].ravel() for view in self.views.values()])
        return float(np.nanmedian(depths)) if np.isfinite(depths).any() else 1.0

    def scaled(self, zoom: float, scale: str) -> "Capture":
        return replace(
            self,
            views={index: view.scaled(zoom) for index, view in self.views.items()},
            things={label: [thing.scaled(zoom) for thing in things] for label, things in self.things.items()},
            near_misses={
                label: [each.scaled(zoom) for each in near] for label, near in self.near_misses.items()
            },
            ground=replace(
                self.ground, floor=None if self.ground.floor is None else self.ground.floor * zoom
            ),
            scale=scale,
        )


class Capturer:
    """Measures objects in one scene, and caches its work for the next question.

    With `merge_m`, sightings within that many metres of each other are one object, if the scale is known.
    """

    def __init__(
        self, scene: Scene, segmenter: Segmenter, geometry: Geometry, merge_m: float | None = None
    ) -> None:
        self.scene, self._segmenter, self._geometry, self._merge_m = scene, segmenter, geometry, merge_m
        self._surveys: dict[tuple[int, ...], Survey] = {}
        self._lifters: dict[View, Lifter] = {}
        self._detections: dict[tuple[int, Kind], list[Detection]] = {}
        self._sightings: dict[tuple[View, Kind], list[ObjectSighting]] = {}
        self._measured: dict[tuple[frozenset[View], str], list[Thing]] = {}
        self._hints: dict[tuple[int, Kind], Detection | None] = {}
        self._enlarged: set[tuple[View, Kind]] = set()
        self._reviewed: set[tuple[frozenset[View], Kind]] = set()

    def capture(
        self, labels: Sequence[str], count: int, named: Sequence[int] = (), every_frame: bool = False
    ) -> Capture:
        """Measure the labels' objects in `count` frames. The first and the `named` ones are always used.

        With `every_frame`, as counting needs, all are used, or `CANDIDATES` spread over a longer scan.
        """
        usable = self.scene.usable
        if lost := sorted(set(named) - set(usable)):
            raise BadInput(
                f"Tracking was lost in image {lost[0] + 1}, so its position is unknown. Name another image."
            )
        kinds = list(dict.fromkeys(describe(label)[0] for label in labels))
        kept = list(dict.fromkeys([usable[0], *named]))
        count = max(count, len(kept), CANDIDATES if every_frame else 0)
        candidates = tuple(sorted({*spaced(usable, max(CANDIDATES, count)), *named}))
        for index in kept:
            _ = self.scene.frames[index].image  # Read before two threads want it.
        with ThreadPoolExecutor(1) as pool:  # The geometry is worked out while the networks run.
            ordering = pool.submit(self._ordered, candidates, kept)
            self._detect(kept, kinds)
            survey, order = ordering.result()
            preparing = pool.submit(lambda: [survey.view(index).points for index in order[:count] if kinds])
            self._detect(order[:count], kinds)
            preparing.result()
        # A photo that fits no other is still shown to the model.
        others = [index for index in candidates if index not in order and index not in kept]
        frames = list(dict.fromkeys([*kept, *order, *spaced(others, count)]))[:count]
        for index in frames:  # Frame by frame, since a picture is encoded once for all its masks.
            for kind in kinds if index in survey.poses else ():
                self._lift(survey, survey.view(index), kind)
        searched = order[: min(_SEARCH * count, max(count, _MOST_SEARCHED))]
        frames, things = self._search(survey, labels, frames, len(kept), searched)
        for look in (self._look_closer, self._look_again):
            if look(survey, [label for label in labels if not things[label]], searched):
                frames, things = self._search(survey, labels, frames, len(kept), searched)
        self._detect(frames, kinds)
        boxes = {label: {at: self._detections[at, describe(label)[0]] for at in frames} for label in labels}
        views = {index: survey.view(index) for index in sorted(frames) if index in survey.poses}
        capture = Capture(
            self.scene, sorted(frames), views, things, boxes, survey.ground, survey.scale, survey.recorded
        )
        near_misses = {
            label: self._near_misses(survey, views, label)
            for label in labels
            if not self._unaccounted(survey, views, frames, label)
        }
        doubted = {label for label in labels if near_misses.get(label, True)}
        notes = [*self.scene.notes, *_notes(capture, survey, candidates)]
        return replace(capture, notes=notes, doubted=doubted, near_misses=near_misses)

    def _ordered(self, candidates: tuple[int, ...], kept: list[int]) -> tuple[Survey, list[int]]:
        if candidates not in self._surveys:
            place = from_sensor if self.scene.has_depth else self._geometry.survey
            self._surveys = {candidates: place(self.scene, candidates)}
            self._lifters, self._sightings, self._measured, self._enlarged = {}, {}, {}, set()
            self._reviewed = set()
        survey = self._surveys[candidates]
        return survey, by_coverage(survey, kept)

    def _search(
        self, survey: Survey, labels: Sequence[str], frames: list[int], fixed: int, order: list[int]
    ) -> tuple[list[int], dict[str, list[Thing]]]:
        """Swap in frames that show a missing target, as long as that loses no other."""

        def found(chosen: list[int]) -> dict[str, list[Thing]]:
            views = [survey.view(index) for index in chosen if index in survey.poses]
            return {label: self._things(survey, views, label) for label in labels}

        things = found(frames)
        for index in order:
            missing = [label for label in labels if not things[label]]
            if index in frames or fixed == len(frames):
                continue
            if not any(self._things(survey, [survey.view(index)], label) for label in missing):
                continue
            for out in reversed(range(fixed, len(frames))):
                trial = [*frames[:out], *frames[out + 1 :], index]
                better = found(trial)
                if sum(not each for each in better.values()) < len(missing):
                    frames, things = trial, better
                    break
        return frames, things

    def _detect(self, indices: Sequence[int], kinds: Sequence[Kind]) -> None:
        for index in indices:
            if new := [kind for kind in kinds if (index, kind) not in self._detections]:
                progress.report(f"Looking in image {index + 1}")
                found = self._segmenter.find(self.scene.frames[index].image, new)
                self._detections |= {(index, kind): each for kind, each in zip(new, found, strict=True)}

    def _examiner(self, survey: Survey) -> Examiner | None:
        """The segmenter, if it can check candidates. None also for a single photo with no depth."""
        placed = self.scene.has_depth or len(survey.poses) > 1
        return self._segmenter if placed and isinstance(self._segmenter, Examiner) else None

    def _look_closer(self, survey: Survey, missing: Sequence[str], indices: Sequence[int]) -> bool:
        """Search enlarged crops where small targets are likeliest to be. True if there were any."""
        if not (examiner := self._examiner(survey)):
            return False
        kinds = {kind for label in missing if (kind := describe(label)[0]).may_be_small}
        self._detect(indices, list(kinds))
        hints = [
            (hint, survey.view(index), kind)
            for kind in kinds
            for index in indices
            if (hint := self._hint(examiner, index, kind))
        ]
        for hint, view, kind in sorted(hints, key=lambda each: -each[0].score)[:_CLOSER_LOOKS]:
            if (view, kind) not in self._enlarged:
                progress.report(f"Looking closer in image {view.index + 1}")
                found = self._lifted(survey, view, kind, examiner.closer(view.image, kind, hint.box))
                self._sightings[view, kind] = [*self._lift(survey, view, kind), *found]
                self._enlarged.add((view, kind))
                self._measured = {}
        return bool(hints)

    def _look_again(self, survey: Survey, missing: Sequence[str], indices: Sequence[int]) -> bool:
        """Have the examiner look for targets that the detectors know poorly. True if it found any."""
        if not (examiner := self._examiner(survey)):
            return False
        kinds = dict.fromkeys(kind for label in missing if not (kind := describe(label)[0]).classes)
        views, more = [survey.view(index) for index in indices], False
        for kind in kinds if len(kinds) <= _SECOND_LOOKS else ():
            if (key := (frozenset(views), kind)) in self._reviewed:
                continue
            self._reviewed.add(key)
            progress.report(f"Looking again for the {kind.name}")
            for view, found in zip(
                views, examiner.recognised([view.image for view in views], kind), strict=True
            ):
                if sightings := self._lifted(survey, view, kind, found):
                    self._sightings[view, kind] = [*self._lift(survey, view, kind), *sightings]
                    self._measured, more = {}, True
        return more

    def _hint(self, examiner: Examiner, index: int, kind: Kind) -> Detection | None:
        if (index, kind) not in self._hints:
            self._hints[index, kind] = examiner.hint(self.scene.frames[index].image, kind)
        return self._hints[index, kind]

    def _lift(self, survey: Survey, view: View, kind: Kind) -> list[ObjectSighting]:
        if (view, kind) not in self._sightings:
            self._detect([view.index], [kind])
            examiner = self._examiner(survey)
            found = examiner.candidates(view.image, kind) if examiner else self._detections[view.index, kind]
            self._sightings[view, kind] = self._lifted(survey, view, kind, found)
        return self._sightings[view, kind]

    def _lifted(self, survey: Survey, view: View, kind: Kind, found: list[Detection]) -> list[ObjectSighting]:
        lifter = self._lifters.setdefault(view, Lifter(view, survey.ground, survey.dense, bool(survey.scale)))
        return [sighting for each in found if (sighting := lifter.lift(each, kind))]

    def _things(self, survey: Survey, views: list[View], label: str) -> list[Thing]:
        believed = [thing for thing in self._plausible(survey, views, label) if thing.score >= _BELIEVED]
        return sorted(having(believed, describe(label)[1]), key=lambda thing: -thing.prominence)

    def _near_misses(self, survey: Survey, views: dict[int, View], label: str) -> list[Thing]:
        plausible = having(self._plausible(survey, list(views.values()), label), describe(label)[1])
        return [thing for thing in plausible if thing.score < _BELIEVED]

    def _unaccounted(self, survey: Survey, views: dict[int, View], frames: Sequence[int], label: str) -> bool:
        """Whether the object may be present though it has no 3D position, as when one picture shows it."""
        kind, examiner = describe(label)[0], self._examiner(survey)
        plausible = self._plausible(survey, list(views.values()), label)
        for index in frames:
            placed = self._lift(survey, views[index], kind) if index in views else []
            scores = {sighting.score for sighting in placed}
            image = self.scene.frames[index].image
            for each in self._detections[index, kind]:
                unplaced = each.score >= _BELIEVED and each.score not in scores
                if unplaced and (not examiner or examiner.evidence(image, kind, each.box) > 0):
                    return True
        # The detector knows rare names poorly, so that to miss one proves little.
        return bool(examiner and not plausible and kind.name not in KINDS)

    def _plausible(self, survey: Survey, views: list[View], label: str) -> list[Thing]:
        key, kind, examiner = (frozenset(views), label), describe(label)[0], self._examiner(survey)
        if key in self._measured:
            return self._measured[key]
        views = sorted(views, key=lambda view: view.index)
        sightings = [sighting for view in views for sighting in self._lift(survey, view, kind)]
        if self._merge_m and survey.scale:
            groups = fuse_within(sightings, survey.ground, self._merge_m)
        else:
            groups = fuse(sightings, survey.ground, kind.widest_m if survey.scale else None)
        scores = [
            checked_belief(group, views, lambda view, box: examiner.evidence(view.image, kind, box))
            if examiner
            else belief(group, views)
            for group in groups
        ]
        faint = kind.may_be_small and max(scores, default=0) < _PLAUSIBLE
        least = _POSSIBLE if faint else _PLAUSIBLE
        noise = _SENSOR_NOISE if self.scene.has_depth else _PHOTO_NOISE
        self._measured[key] = [
            measure(group, label, kind, score, survey.ground, noise)
            for group, score in zip(groups, scores, strict=True)
            if score >= least
            and not (examiner and kind.build == "surface" and self._is_seat(survey, views, group))
        ]
        return self._measured[key]

    def _is_seat(self, survey: Survey, views: list[View], top: Group) -> bool:
        """Whether a low or doubtful table top is part of a surely detected chair, couch or bed.

        The level surface in a loose box may be a seat, and a crop of that alone looks like a table.
        """
        floor = survey.ground.floor
        low = survey.scale and floor is not None and top.heights[1] < floor + _HIGHEST_SEAT_M
        if top.sightings[0].score >= _SURELY_SEAT and not low:
            return False
        middle, boxes = np.median(top.points, axis=0), []
        for view in (view for view in views if view.shows(middle)):
            self._detect([view.index], _SEATS)
            spot = view.project(middle[None])[0][0] / size_of(view.image)
            boxes += [
                (found.score, view, kind)
                for kind in _SEATS
                for found in self._detections[view.index, kind]
                if found.score >= _SURELY_SEAT
                and (found.box[:2] < spot).all()
                and (spot < found.box[2:]).all()
            ]
        return any(
            seat.score >= _SURELY_SEAT and top.share_on(Group([seat], survey.ground)) > _PART_OF_SEAT
            for _, view, kind in sorted(boxes, key=lambda each: -each[0])[:2]
            for seat in self._lift(survey, view, kind)
        )


def _notes(capture: Capture, survey: Survey, candidates: Sequence[int]) -> list[str]:
    notes, frames = [], capture.scene.frames
    if loose := [frames[index].name for index in candidates if index not in survey.poses]:
        notes.append(
            f"{len(loose)} of {len(candidates)} pictures could not be registered: {', '.join(loose[:6])}"
            f"{', ...' if len(loose) > 6 else ''}. Take each photo a step or two "
            "from the last, so that they mostly overlap."
        )
    if origin := next(iter(survey.poses)):
        notes.append(f"The first picture could not be located, so positions are from image {origin + 1}.")
    for label in capture.missing:
        seen = any(found.score > 0.7 for each in capture.boxes[label].values() for found in each)
        if seen and not capture.scene.has_depth and not describe(label)[1]:
            notes.append(
                f'"{label}" may be in the pictures, but locating it needs two that overlap, a step apart.'
            )
    return notes
