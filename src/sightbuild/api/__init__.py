"""The public API: what `import sightbuild` gives."""
