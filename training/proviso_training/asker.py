"""T5, which words conditions as questions, names a rule's outcome, and picks the paper's next question."""

from collections import defaultdict

import torch
from torch import Tensor, nn
from transformers import AutoModelForSeq2SeqLM

from .files import Row
from .t5_steps import DecoderStep, SourceEncoder, Words
from .task import IGNORE, Graph, Task


class Asker(Task):
    base = "google/flan-t5-small"
    vocabulary_size = 16000
    rate = 5e-4
    head_boost = 1
    batch_tokens = 1200

    def __init__(self, base: str, pieces: list[int], variant: str) -> None:
        super().__init__(base, pieces, variant)
        self.t5 = AutoModelForSeq2SeqLM.from_pretrained(base, dtype=torch.float32, dropout_rate=0.0)
        words = nn.Embedding.from_pretrained(self.t5.shared.weight[pieces].detach())
        self.t5.shared = self.t5.encoder.embed_tokens = self.t5.decoder.embed_tokens = words
        self.t5.lm_head.weight = nn.Parameter(self.t5.lm_head.weight[pieces].detach(), requires_grad=False)

    def predict(self, rows: list[Row]) -> tuple[Tensor, Tensor, Tensor]:
        labels = self.padded([row["target"] for row in rows], IGNORE)
        result = self.t5(*self.tokens(rows), labels=labels, use_cache=False)
        return result.loss, result.logits, labels

    def loss(self, rows: list[Row]) -> Tensor:
        return self.predict(rows)[0]

    def score(self, rows: list[Row]) -> dict[str, list[float]]:
        _, logits, labels = self.predict(rows)
        values: dict[str, list[float]] = defaultdict(list)
        for row, guess, label in zip(rows, logits.argmax(2), labels, strict=True):
            right = (guess == label)[label != IGNORE].float()
            values[f"{row['kind']} tokens"] += right.tolist()
            values[f"{row['kind']} exact"].append(float(right.min()))
        return values

    @torch.no_grad()
    def graphs(self, rows: list[Row]) -> list[Graph]:
        ids, mask = self.tokens(rows)
        words, encoder, step = Words(self.t5), SourceEncoder(self.t5), DecoderStep(self.t5)
        source = encoder(words(ids), mask)
        # Two real steps fill the cache, and show that the stepwise decoder is the one that was trained.
        start, first = 0 * ids[:, :1], ids[:, :1]
        cache = step(words(start), mask, *source, *(tensor[:, :, :0] for tensor in source))[1:]
        expected = self.t5(ids, mask, decoder_input_ids=torch.cat([start, first], 1)).logits[:, -1]
        torch.testing.assert_close(step(words(first), mask, *source, *cache)[0], expected, atol=1e-2, rtol=1e-3)

        def names(prefix: str) -> list[str]:
            return [f"{prefix}{index}" for index in range(len(source))]

        inputs = {"words": (words(first), [0]), "mask": (mask, [0, 1])}
        inputs |= {n: (x, [0, 2]) for n, x in zip(names("source") + names("past"), (*source, *cache), strict=True)}
        return [
            Graph("words.onnx", words, {"ids": (ids, [0, 1])}, ["words"]),
            Graph("encoder.onnx", encoder, {"words": (words(ids), [0, 1]), "mask": (mask, [0, 1])}, names("source")),
            Graph("decoder.onnx", step, inputs, ["logits", *names("present")]),
        ]
