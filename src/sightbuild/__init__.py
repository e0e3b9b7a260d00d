"""Brick models that can really be built, one safe step at a time."""

from sightbuild.errors import BadInput, NoPlan, SightbuildError

__all__ = ["BadInput", "NoPlan", "SightbuildError"]
