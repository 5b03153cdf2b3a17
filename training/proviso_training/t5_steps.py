"""T5 as exportable graphs: one pass over the source, then one token at a time with cached keys and values."""

import torch
from torch import Tensor, nn

MAX_DISTANCE = 128  # T5 gives every greater distance the same bias


class Words(nn.Module):
    """The embeddings, apart so that the encoder and the decoder need not each hold a copy."""

    def __init__(self, t5: nn.Module) -> None:
        super().__init__()
        self.t5 = t5

    def forward(self, ids: Tensor) -> Tensor:
        return self.t5.shared(ids)


class Half(nn.Module):
    """Holds the model as `t5`, so that exported weights keep the names that they have in training."""

    def __init__(self, t5: nn.Module, stack: nn.Module) -> None:
        super().__init__()
        self.t5 = t5
        attention = stack.block[0].layer[0].SelfAttention
        bias = attention.compute_bias(MAX_DISTANCE + 1, 2 * MAX_DISTANCE + 1)[0, :, -1]
        self.bias_table = bias.detach().contiguous()

    def bias(self, distance: Tensor) -> Tensor:
        return self.bias_table[:, distance.clamp(-MAX_DISTANCE, MAX_DISTANCE) + MAX_DISTANCE]

    def split(self, vectors: Tensor) -> Tensor:
        return vectors.reshape(vectors.shape[0], -1, self.t5.config.num_heads, self.t5.config.d_kv).transpose(1, 2)

    def keys_values(self, weights: nn.Module, hidden: Tensor) -> list[Tensor]:
        return [self.split(weights.k(hidden)), self.split(weights.v(hidden))]

    def attend(self, weights: nn.Module, hidden: Tensor, key: Tensor, value: Tensor, bias: Tensor) -> Tensor:
        mixed = (self.split(weights.q(hidden)) @ key.transpose(2, 3) + bias).softmax(3) @ value
        return weights.o(mixed.transpose(1, 2).flatten(2))


class SourceEncoder(Half):
    def __init__(self, t5: nn.Module) -> None:
        super().__init__(t5, t5.encoder)

    def forward(self, hidden: Tensor, mask: Tensor) -> tuple[Tensor, ...]:
        steps = torch.arange(hidden.shape[1])
        bias = self.bias(steps[None, :] - steps[:, None]) + (mask[:, None, None, :] - 1) * 1e9
        for block in self.t5.encoder.block:
            own, feed_forward = block.layer
            normal = own.layer_norm(hidden)
            key, value = self.keys_values(own.SelfAttention, normal)
            hidden = feed_forward(hidden + self.attend(own.SelfAttention, normal, key, value, bias))
        hidden = self.t5.encoder.final_layer_norm(hidden)
        return tuple(x for b in self.t5.decoder.block for x in self.keys_values(b.layer[1].EncDecAttention, hidden))


class DecoderStep(Half):
    def __init__(self, t5: nn.Module) -> None:
        super().__init__(t5, t5.decoder)

    def forward(self, hidden: Tensor, mask: Tensor, *cached: Tensor) -> tuple[Tensor, ...]:
        source, past = cached[: len(cached) // 2], cached[len(cached) // 2 :]
        bias = self.bias(torch.arange(past[0].shape[2] + 1)[None] - past[0].shape[2])
        padding = (mask[:, None, None, :] - 1) * 1e9
        present = []
        for index, block in enumerate(self.t5.decoder.block):
            own, cross, feed_forward = block.layer
            normal = own.layer_norm(hidden)
            fresh = self.keys_values(own.SelfAttention, normal)
            key, value = (torch.cat([past[2 * index + side], fresh[side]], 2) for side in (0, 1))
            present += [key, value]
            hidden = hidden + self.attend(own.SelfAttention, normal, key, value, bias)
            key, value = source[2 * index], source[2 * index + 1]
            hidden = hidden + self.attend(cross.EncDecAttention, cross.layer_norm(hidden), key, value, padding)
            hidden = feed_forward(hidden)
        return (self.t5.lm_head(self.t5.decoder.final_layer_norm(hidden))[:, 0], *present)
