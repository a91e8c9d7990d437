"""SmolLM2-135M-Instruct on one CPU thread, through CTranslate2, which needs no PyTorch."""
import json
import random
from pathlib import Path

import ctranslate2
import numpy as np
import safetensors
from ctranslate2.specs import common_spec, transformer_spec
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TEMPERATURE = 0.3
MOST_TOKENS = 32


def read_weights():
    """NumPy has no bfloat16, which is the upper half of a float32."""
    tensors = safetensors.deserialize(Path(hf_hub_download(MODEL, "model.safetensors")).read_bytes())
    return {
        name: (np.frombuffer(tensor["data"], np.uint16).astype(np.uint32) << 16).view(np.float32).reshape(tensor["shape"])
        for name, tensor in tensors
    }


def convert(folder, tokenizer):
    config = json.loads(Path(hf_hub_download(MODEL, "config.json")).read_text())
    weights = read_weights()
    spec = transformer_spec.TransformerDecoderModelSpec.from_config(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        num_heads_kv=config["num_key_value_heads"],
        activation=common_spec.Activation.SWISH,
        ffn_glu=True,
        rms_norm=True,
        rotary_dim=0,
        rotary_interleave=False,
        rotary_base=config["rope_theta"],
    )
    decoder = spec.decoder
    decoder.scale_embeddings = False
    decoder.embeddings.weight = decoder.projection.weight = weights["model.embed_tokens.weight"]
    decoder.layer_norm.gamma = weights["model.norm.weight"]
    for number, layer in enumerate(decoder.layer):
        of_layer = lambda name: weights[f"model.layers.{number}.{name}.weight"]
        layer.self_attention.layer_norm.gamma = of_layer("input_layernorm")
        layer.self_attention.linear[0].weight = np.concatenate([of_layer(f"self_attn.{each}_proj") for each in "qkv"])
        layer.self_attention.linear[1].weight = of_layer("self_attn.o_proj")
        layer.ffn.layer_norm.gamma = of_layer("post_attention_layernorm")
        layer.ffn.linear_0.weight = of_layer("mlp.gate_proj")
        layer.ffn.linear_0_noact.weight = of_layer("mlp.up_proj")
        layer.ffn.linear_1.weight = of_layer("mlp.down_proj")
    spec.register_vocabulary([tokenizer.id_to_token(each) for each in range(config["vocab_size"])])
    spec.config.bos_token, spec.config.eos_token, spec.config.unk_token = "<|im_start|>", "<|im_end|>", "<|endoftext|>"
    spec.config.layer_norm_epsilon = config["rms_norm_eps"]
    spec.validate()
    spec.optimize(quantization="int8")
    folder.mkdir(parents=True)
    spec.save(str(folder))


class Model:
    def __init__(self, folder):
        self.tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
        if not folder.exists():
            convert(folder, self.tokenizer)
        self.generator = ctranslate2.Generator(str(folder), intra_threads=1)

    def sample(self, message, opening, count):
        """Draws `count` independent answers, each from `opening` to its first full stop."""
        prompt = self.tokenizer.encode(f"<|im_start|>user\n{message}<|im_end|>\n<|im_start|>assistant\n{opening}").tokens
        [result] = self.generator.generate_batch(
            [prompt],
            num_hypotheses=count,
            include_prompt_in_result=False,
            max_length=MOST_TOKENS,
            min_length=2,
            sampling_topk=40,
            sampling_temperature=TEMPERATURE,
            end_token=["<|im_end|>", ".", '."', "Ċ"],
            return_end_token=True,
        )
        # They come sorted by likelihood, which would give the base all the likeliest ones.
        shuffled = random.sample(result.sequences_ids, count)
        return [(opening + self.tokenizer.decode(ids)).strip() for ids in shuffled]
