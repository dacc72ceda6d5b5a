"""Synthetic data, training, fine-tuning and export. Needs the `train` extra."""
