"""BiAE. Equation numbers are the paper's."""

from collections import defaultdict

import torch
from torch import Tensor, nn
from torch.nn import functional

from .alignment import align
from .deberta import Encoder
from .files import Row
from .task import IGNORE, Graph, Task

NEUTRAL = 2  # states are entailed, contradicted, neutral
DECISION_WEIGHT = 1.0  # the paper's lambda
VARIANTS = ("ours", "printed", "decision-only")


class Reader(Task):
    base = "cross-encoder/nli-deberta-v3-xsmall"
    vocabulary_size = 22000
    rate = 1.3e-4

    def __init__(self, base: str, pieces: list[int], variant: str) -> None:
        super().__init__(base, pieces, variant)
        self.variant = variant
        self.encoder = Encoder(base, pieces)
        width = self.encoder.width
        self.null_premise = nn.Parameter(torch.zeros(width))
        self.alignment = nn.Linear(3 * width, 1)
        self.entailment = nn.Linear(4 * width, 3)
        self.state_vectors = nn.Parameter(torch.randn(3, width))
        self.attention = nn.Linear(2 * width, 1)
        self.decision = nn.Linear(3 * width, 4)

    def read(self, ids: Tensor, mask: Tensor, *pools: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Each pool averages a span's tokens: the question, the hypotheses, the premises. Zero rows are padding."""
        hidden = self.encoder(ids, mask)
        with torch.autocast(hidden.device.type, enabled=False):
            question, hypotheses, premises = (pool @ hidden.float() for pool in pools)
            premises = torch.cat([self.null_premise + 0 * question, premises], 1)
            real = torch.cat([pools[0].sum(2), pools[2].sum(2)], 1)[:, None] > 0
            d, u = hypotheses[:, :, None] + 0 * premises[:, None], premises[:, None] + 0 * hypotheses[:, :, None]
            # (4) as printed is linear in [d; u], so d cancels in the softmax. The product lets it align.
            product = 0 * d if self.variant == "printed" else d * u
            alignment = self.alignment(torch.cat([d, u, product], 3))[..., 0].masked_fill(~real, -1e4)
            entailment = self.entailment(torch.cat([d, u, d - u, d * u], 3)[:, :, 1:])  # (7)
            weights = alignment.softmax(2)  # (5)
            states = (weights[:, :, 1:, None] * entailment.softmax(3)).sum(2)  # (8)
            states = states + weights[:, :, :1] * states.new_tensor([0, 0, 1])
            both = torch.cat([hypotheses, states @ self.state_vectors], 2)  # (9)
            attention = self.attention(both).masked_fill(pools[1].sum(2, keepdim=True) == 0, -1e4)  # (11)
            summary = (attention.softmax(1) * both).sum(1)  # (12), (13)
            return states, alignment, entailment, self.decision(torch.cat([question[:, 0], summary], 1))  # (14)

    def forward(self, ids: Tensor, mask: Tensor, *pools: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        states, alignment, _, decision = self.read(ids, mask, *pools)
        return states, alignment.softmax(2), decision.softmax(1)

    def label(self, rows: list[Row]) -> None:
        align(rows)

    def inputs(self, rows: list[Row]) -> list[Tensor]:
        ids, mask = self.tokens(rows)
        pools = []
        for side in ("question", "hypotheses", "premises"):
            pool = torch.zeros(len(rows), max(1, *(len(row[side]) for row in rows)), ids.shape[1])
            for b, row in enumerate(rows):
                for index, (start, end) in enumerate(row[side]):
                    pool[b, index, start:end] = 1 / (end - start)
            pools.append(pool.to(ids.device))
        return [ids, mask, *pools]

    def targets(self, rows: list[Row], alignment: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Labels for each hypothesis's state, its premises (the null premise first), and each pair's state."""
        states = torch.full(alignment.shape[:2], IGNORE)
        aligned = torch.zeros(alignment.shape)
        pairs = torch.full(alignment[:, :, 1:].shape, IGNORE)
        for b, row in enumerate(rows):
            count = len(row["hypotheses"])
            states[b, :count] = pairs[b, :count, : len(row["premises"])] = NEUTRAL
            for hypothesis, premise in row["unsure"]:
                pairs[b, hypothesis, premise] = IGNORE
            for hypothesis, premise, state in row["pairs"]:
                states[b, hypothesis] = pairs[b, hypothesis, premise] = state
                aligned[b, hypothesis, premise + 1] = 1
            aligned[b, :count, 0] = (aligned[b, :count].sum(1) == 0).float()
        aligned /= aligned.sum(2, keepdim=True).clamp(min=1)
        return states.to(alignment.device), aligned.to(alignment.device), pairs.to(alignment.device)

    def loss(self, rows: list[Row]) -> Tensor:
        states, alignment, entailment, decision = self.read(*self.inputs(rows))
        labels = self.padded([[row["decision"]] for row in rows])[:, 0]
        loss = DECISION_WEIGHT * functional.cross_entropy(decision, labels, reduction="sum")  # (15)
        if self.variant != "decision-only":
            state_labels, aligned, pairs = self.targets(rows, alignment)
            # The paper sums over hypotheses. A mean per row lets short and long rules weigh the same.
            share = (state_labels != IGNORE).sum(1, keepdim=True).rsqrt()
            loss = loss - (0.5 * share * (aligned * alignment.log_softmax(2)).sum(2)).sum()  # (6)
            per_pair = functional.cross_entropy(entailment.permute(0, 3, 1, 2), pairs, reduction="none")  # (10)
            loss = loss + (share * (per_pair * torch.where(pairs == NEUTRAL, 0.05, 0.5)).sum(2)).sum()
            # Ours: the product acts on the mixed state, so that is trained to be a probability too.
            mixed = functional.nll_loss((states + 1e-6).log().transpose(1, 2), state_labels, reduction="none")
            loss = loss + (share * mixed).sum()
        return loss / len(rows)  # (16)

    def score(self, rows: list[Row]) -> dict[str, list[float]]:
        states, alignment, decision = self(*self.inputs(rows))
        labels, guesses = self.targets(rows, alignment)[0], states.argmax(2)
        values: dict[str, list[float]] = defaultdict(list)
        for row, label, guess, decided in zip(rows, labels, guesses, decision.argmax(1), strict=True):
            right = (label == guess).float()
            if row["decision"] != IGNORE:
                values[f"{row['kind']} decision"].append(float(decided == row["decision"]))
            values[f"{row['kind']} precision"] += right[(label != IGNORE) & (guess != NEUTRAL)].tolist()
            values[f"{row['kind']} recall"] += right[(label != IGNORE) & (label != NEUTRAL)].tolist()
        return values

    def graphs(self, rows: list[Row]) -> list[Graph]:
        axes = {"ids": [0, 1], "mask": [0, 1], "question": [0, 2], "hypotheses": [0, 1, 2], "premises": [0, 1, 2]}
        inputs = {name: (tensor, axes[name]) for name, tensor in zip(axes, self.inputs(rows), strict=True)}
        return [Graph("model.onnx", self, inputs, ["states", "alignment", "decision"])]
