"""BiAE's weak labels: Sentence-BERT pairs each known fact with a hypothesis and a premise."""

import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer

from .embedder import Embedder, mean_direction
from .files import WORK, Row

FLOOR = 0.3  # below this cosine a fact is about nothing in the rule
SAME = 0.85  # from this cosine a further hypothesis is taken to say the same


@torch.no_grad()
def sentence_vectors(texts: set[str]) -> dict[str, Tensor]:
    cache = WORK / "sentence-vectors.pt"
    known, vectors = torch.load(cache) if cache.exists() else ([], torch.empty(0))
    missing = sorted(texts.difference(known), key=len)
    if missing:
        tokenizer, model = AutoTokenizer.from_pretrained(Embedder.base), AutoModel.from_pretrained(Embedder.base)
        parts = [vectors]
        for start in range(0, len(missing), 64):
            batch = tokenizer(missing[start : start + 64], padding=True, truncation=True, return_tensors="pt")
            parts.append(mean_direction(model(**batch).last_hidden_state, batch["attention_mask"]))
        known, vectors = known + missing, torch.cat(parts)
        torch.save((known, vectors), cache)
    return dict(zip(known, vectors, strict=True))


def align(rows: list[Row]) -> None:
    """Gives each row `pairs` of (hypothesis, premise, state), and `unsure` pairs that no loss should judge.

    A fact lists the premises that state it and the hypotheses that it may be about; one of each needs no model.
    """
    texts = {
        text
        for row in rows
        for fact in row["facts"]
        for side in ("hypotheses", "premises")
        if len(fact[side]) > 1
        for text in (fact["about"], *(row["texts"][side][index] for index in fact[side]))
    }
    vectors = sentence_vectors(texts)

    def nearest(row: Row, fact: Row, side: str) -> list[tuple[float, int]]:
        if len(fact[side]) == 1:
            return [(1, fact[side][0])]
        about = vectors[fact["about"]]
        return sorted(((float(about @ vectors[row["texts"][side][i]]), i) for i in fact[side]), reverse=True)

    for row in rows:
        row["pairs"], row["unsure"] = [], []
        for fact in row["facts"]:
            premise = nearest(row, fact, "premises")[0][1]
            for rank, (cosine, hypothesis) in enumerate(nearest(row, fact, "hypotheses")):
                if cosine >= (SAME if rank else FLOOR):
                    row["pairs"].append((hypothesis, premise, fact["state"]))
                    row["unsure"] += [(hypothesis, other) for other in fact["premises"] if other != premise]
