"""DeBERTa-v3's encoder, with relative distance capped so that it trains and runs faster on a CPU."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

REACH = 64  # tokens further apart than this share one relative position
DROPOUT = 0.1
FROZEN_LAYERS = 2


class Encoder(nn.Module):
    def __init__(self, base: str, pieces: list[int]) -> None:
        super().__init__()
        model = AutoModel.from_pretrained(base, dtype=torch.float32)
        self.width: int = model.config.hidden_size
        self.heads: int = model.config.num_attention_heads
        self.words = nn.Embedding.from_pretrained(model.embeddings.word_embeddings.weight[pieces].detach())
        self.norm = model.embeddings.LayerNorm
        self.layers = model.encoder.layer
        positions = model.encoder.get_rel_embedding().detach()
        middle = len(positions) // 2
        self.register_buffer("positions", positions[middle - REACH : middle + REACH].clone()[None])
        for frozen in (self.norm, self.layers[:FROZEN_LAYERS]):
            frozen.requires_grad_(False)

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        steps = torch.arange(ids.shape[1], device=ids.device)
        distance = (steps[:, None] - steps[None, :] + REACH).clamp(0, 2 * REACH - 1)
        shape = (ids.shape[0], self.heads, ids.shape[1], ids.shape[1])
        forward, backward = distance.expand(shape), distance.T.expand(shape)
        padding = (mask[:, None, None, :] - 1) * 1e4
        hidden = self.norm(self.words(ids))
        for layer in self.layers:
            attended = self.attend(layer.attention.self, hidden, forward, backward, padding)
            hidden = self.add(layer.attention.output, attended, hidden)
            hidden = self.add(layer.output, functional.gelu(layer.intermediate.dense(hidden)), hidden)
        return hidden

    def attend(self, weights: nn.Module, hidden: Tensor, forward: Tensor, backward: Tensor, padding: Tensor) -> Tensor:
        """Content to content, content to position and position to content, summed."""
        size = self.width // self.heads
        scale = (3 * size) ** -0.5

        def split(vectors: Tensor) -> Tensor:
            return vectors.reshape(vectors.shape[0], -1, self.heads, size).transpose(1, 2)

        query, key = split(weights.query_proj(hidden) * scale), split(weights.key_proj(hidden))
        to_position = query @ split(weights.key_proj(self.positions)).transpose(2, 3)
        from_position = key @ split(weights.query_proj(self.positions) * scale).transpose(2, 3)
        scores = query @ key.transpose(2, 3) + padding.to(query.dtype)
        scores = scores + to_position.gather(3, forward) + from_position.gather(3, backward).transpose(2, 3)
        mixed = scores.softmax(3) @ split(weights.value_proj(hidden))
        return mixed.transpose(1, 2).reshape(hidden.shape)

    def add(self, output: nn.Module, update: Tensor, hidden: Tensor) -> Tensor:
        return output.LayerNorm(hidden + functional.dropout(output.dense(update), DROPOUT, self.training))
