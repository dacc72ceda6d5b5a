"""Synthetic data, training, fine-tuning and export. Needs the `train` extra."""

import os

# Reading turns this cache off to save memory, and torch, which shares the setting, would compile at every step.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "1024")
