"""The back ends that see: segmenters, geometry and vision-language models."""
