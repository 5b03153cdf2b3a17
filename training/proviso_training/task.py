"""What each model gives the shared training loop and exporter."""

from dataclasses import dataclass
from typing import ClassVar

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from .files import Row

IGNORE = -100


@dataclass
class Graph:
    """One ONNX file. `inputs` maps each name to an example and its variable axes, and `outputs` lists the names."""

    file: str
    module: nn.Module
    inputs: dict[str, tuple[Tensor, list[int]]]
    outputs: list[str]


class Task(nn.Module):
    base: ClassVar[str]
    vocabulary_size: ClassVar[int]
    rate: ClassVar[float]
    batch_tokens: ClassVar[int] = 1600
    head_boost: ClassVar[float] = 5  # new layers learn this much faster than the pretrained `encoder`

    def __init__(self, base: str, pieces: list[int], variant: str) -> None:
        super().__init__()

    def label(self, rows: list[Row]) -> None:
        """Adds to prepared rows any labels that need a Python model."""

    def loss(self, rows: list[Row]) -> Tensor:
        raise NotImplementedError

    def score(self, rows: list[Row]) -> dict[str, list[float]]:
        """Values to average over the validation rows, by name."""
        raise NotImplementedError

    def graphs(self, rows: list[Row]) -> list[Graph]:
        raise NotImplementedError

    def padded(self, lists: list[list], value: int = 0) -> Tensor:
        tensors = [torch.tensor(values, dtype=torch.long) for values in lists]
        return pad_sequence(tensors, batch_first=True, padding_value=value).to(next(self.parameters()).device)

    def tokens(self, rows: list[Row], field: str = "ids") -> tuple[Tensor, Tensor]:
        """Padded ids and their mask."""
        return self.padded([row[field] for row in rows]), self.padded([[1] * len(row[field]) for row in rows]).float()
