"""Prunes a public tokenizer to the pieces that English regulations and everyday stories need."""

import gzip
import json
from collections import Counter
from pathlib import Path

from tokenizers import Tokenizer
from transformers import AutoTokenizer

from .files import ROOT, read_rows

FORMAT_PIECES = 5  # padding, unknown and separators lead every vocabulary used here but WordPiece's
DOMAIN_WEIGHT = 20


def count_pieces(tokenizer: Tokenizer, data: Path) -> Counter[int]:
    pages = [*(data / "corpus").glob("*/*"), *(ROOT / "training" / "data").glob("*/*")]
    domain = [line for page in pages for line in page.read_text(encoding="utf-8").splitlines()]
    domain += [tree["snippet"] for tree in read_rows(data / "sharc" / "train_trees.jsonl")]
    with gzip.open(data / "sentences" / "all.tsv.gz", "rt", encoding="utf-8") as lines:
        everyday = [line.rsplit("\t", 1)[-1] for line in lines]
    counts: Counter[int] = Counter()
    for texts, weight in ((domain, DOMAIN_WEIGHT), (everyday, 1)):
        seen = Counter(piece for encoding in tokenizer.encode_batch_fast(texts) for piece in encoding.ids)
        counts.update({piece: weight * count for piece, count in seen.items()})
    return counts


def prune(base: str, size: int, data: Path, folder: Path) -> None:
    """Writes tokenizer.json, and pieces.json: each kept piece's row in the base model's embeddings."""
    full = AutoTokenizer.from_pretrained(base).backend_tokenizer
    spec = json.loads(full.to_str())
    names = {index: name for name, index in full.get_vocab().items()}
    counts = count_pieces(full, data)
    unigram = spec["model"]["type"] == "Unigram"
    special = {token["id"] for token in spec["added_tokens"] if token["id"] < (FORMAT_PIECES if unigram else 200)}

    def needed(index: int) -> bool:
        letters = names[index].lstrip("▁").removeprefix("##")
        return index in special or (len(letters) <= 1 and all(ord(c) < 0x180 or c in "€–—’" for c in letters))

    # A low index means a piece that is common in the base model's own training text.
    ranked = sorted(names, key=lambda index: (not needed(index), -counts[index] - 1e5 / (index + 1), index))
    kept = sorted(ranked[:size])
    if unigram:
        # No word holds a space, so a separator that a person types stays plain text.
        vocab = spec["model"]["vocab"]
        spec["model"]["vocab"] = [[f" {names[i]}", 0.0] if i in special else vocab[i] for i in kept]
        spec["normalizer"] = {"type": "NFKC"}
        spec["pre_tokenizer"] = {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always", "split": True}
    else:
        spec["model"]["vocab"] = {f" {names[i]}" if i in special else names[i]: new for new, i in enumerate(kept)}
        spec["model"]["unk_token"] = " [UNK]"
    spec |= {"added_tokens": [], "post_processor": None, "truncation": None, "padding": None}
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in (("tokenizer.json", spec), ("pieces.json", kept)):
        (folder / name).write_text(json.dumps(content, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")


def kept_pieces(folder: Path) -> list[int]:
    return json.loads((folder / "pieces.json").read_text())
