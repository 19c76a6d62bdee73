"""An InstructPix2Pix pipeline of the true architecture with random weights, and its ONNX export.

Run as a script, it writes the tiny model that InstructPix2PixTest loads, and what diffusers makes with it:

    python perf/random_pix2pix.py workbench/src/test/resources/pix2pix
"""

import json
import sys
import warnings
from pathlib import Path

import numpy as np
import torch
from diffusers import (AutoencoderKL, EulerAncestralDiscreteScheduler, StableDiffusionInstructPix2PixPipeline,
                       UNet2DConditionModel)
from PIL import Image, ImageDraw
from tokenizers.pre_tokenizers import ByteLevel
from transformers import CLIPTextConfig, CLIPTextModel, CLIPTokenizer

MERGES = ["t h", "th e</w>", "b a", "ba r</w>", "r e", "re d</w>", "a k", "m ak", "mak e</w>"]


def write_tokenizer(folder):
    """CLIP's byte-level tokenizer with a handful of merges, in the files that the standard export has."""
    letters = sorted(ByteLevel.alphabet())
    tokens = letters + [letter + "</w>" for letter in letters] + [merge.replace(" ", "") for merge in MERGES]
    tokens += ["<|startoftext|>", "<|endoftext|>"]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "vocab.json").write_text(json.dumps({token: i for i, token in enumerate(tokens)}) + "\n")
    (folder / "merges.txt").write_text("\n".join(["#version: 0.2", *MERGES, ""]))
    return CLIPTokenizer.from_pretrained(folder, model_max_length=77)


def build(folder, unet, vae, text, layers, heads, groups):
    """The trained model has unet=(320, 640, 1280, 1280), vae=(128, 256, 512, 512), text=768, 2, 8 and 32."""
    torch.manual_seed(0)
    tokenizer = write_tokenizer(folder / "tokenizer")
    pipeline = StableDiffusionInstructPix2PixPipeline(
        vae=AutoencoderKL(
            block_out_channels=vae, layers_per_block=layers, norm_num_groups=groups,
            down_block_types=["DownEncoderBlock2D"] * 4, up_block_types=["UpDecoderBlock2D"] * 4).eval(),
        text_encoder=CLIPTextModel(CLIPTextConfig(
            vocab_size=len(tokenizer), hidden_size=text, intermediate_size=4 * text, num_hidden_layers=layers,
            num_attention_heads=heads, bos_token_id=tokenizer.bos_token_id, eos_token_id=tokenizer.eos_token_id,
            pad_token_id=tokenizer.pad_token_id)).eval(),
        unet=UNet2DConditionModel(
            sample_size=64, in_channels=8, block_out_channels=unet, layers_per_block=layers, norm_num_groups=groups,
            cross_attention_dim=text, attention_head_dim=heads,
            down_block_types=["CrossAttnDownBlock2D"] * (len(unet) - 1) + ["DownBlock2D"],
            up_block_types=["UpBlock2D"] + ["CrossAttnUpBlock2D"] * (len(unet) - 1)).eval(),
        scheduler=EulerAncestralDiscreteScheduler(beta_start=0.00085, beta_end=0.012, beta_schedule="scaled_linear"),
        tokenizer=tokenizer, safety_checker=None, feature_extractor=None, requires_safety_checker=False)
    pipeline.set_progress_bar_config(disable=True)
    return pipeline


class Part(torch.nn.Module):
    def __init__(self, module, call):
        super().__init__()
        self.module, self.call = module, call

    def forward(self, *inputs):
        return self.call(*inputs)


def export(pipeline, folder):
    """Writes the layout, names and operators of `optimum-cli export onnx`, without needing its older libraries."""
    import onnx

    text, vae, unet = pipeline.text_encoder, pipeline.vae, pipeline.unet
    picture, words = {0: "batch", 2: "height", 3: "width"}, {0: "batch"}
    parts = {
        "text_encoder": (text, lambda ids: text(ids)[0], "last_hidden_state",
                         {"input_ids": (torch.zeros(1, 77, dtype=torch.long), words)}),
        "vae_encoder": (vae, lambda x: vae.encode(x).latent_dist.parameters, "latent_parameters",
                        {"sample": (torch.zeros(1, 3, 64, 64), picture)}),
        "vae_decoder": (vae, lambda z: vae.decode(z).sample, "sample",
                        {"latent_sample": (torch.zeros(1, 4, 8, 8), picture)}),
        "unet": (unet, lambda x, t, said: unet(x, t, said).sample, "out_sample",
                 {"sample": (torch.zeros(2, 8, 16, 16), picture), "timestep": (torch.tensor(1.0), {}),
                  "encoder_hidden_states": (torch.zeros(2, 77, text.config.hidden_size), words)}),
    }
    for name, (module, call, output, inputs) in parts.items():
        file = folder / name / "model.onnx"
        file.parent.mkdir(parents=True, exist_ok=True)
        (file.parent / "config.json").write_text(module.to_json_string() if name != "text_encoder"
                                                 else module.config.to_json_string())
        with warnings.catch_warnings(action="ignore"), torch.no_grad():
            torch.onnx.export(Part(module, call).eval(), tuple(example for example, _ in inputs.values()), file,
                              input_names=list(inputs), output_names=[output], opset_version=18, dynamo=False,
                              dynamic_axes={key: axes for key, (_, axes) in inputs.items()})
        model = onnx.load(file)
        shorten_names(model.graph)
        (file.parent / "model.onnx_data").unlink(missing_ok=True)
        onnx.save(model, file, save_as_external_data=name == "unet", location="model.onnx_data")
    pipeline.save_config(folder)
    pipeline.scheduler.save_config(folder / "scheduler")


def shorten_names(graph):
    """The names of a tiny model's nodes outweigh its weights."""
    names = {value.name: value.name for value in [*graph.input, *graph.output]} | {"": ""}
    for weight in graph.initializer:
        weight.name = names.setdefault(weight.name, f"w{len(names)}")
    for node in graph.node:
        node.name = ""
        for values in (node.input, node.output):
            values[:] = [names.setdefault(value, f"v{len(names)}") for value in values]


def planes(image):
    """An image as diffusers should be given it on the CPU.

    From a Pillow image it makes a channels-last tensor, on which PyTorch's group norm loses most of its precision over
    a plain background.
    """
    return torch.from_numpy(np.asarray(image.convert("RGB"), "f4") / 255).permute(2, 0, 1)[None].contiguous()


def write_cases(pipeline, folder):
    """Edits by diffusers, each beside the noise that it drew, as big-endian floats in the order drawn."""
    image = Image.new("RGB", (75, 50), "white")
    for i, colour in enumerate(["#1f77b4", "#ff7f0e", "#2ca02c"]):
        ImageDraw.Draw(image).rectangle([8 + 22 * i, 30 - 11 * i, 22 + 22 * i, 45], fill=colour)
    image.save(folder / "input.png")
    cases = {
        "paper": ("Make the  bar “Café 12” red, it's blue.", 100, 7.5, 1.5),
        "other": ("Remove the legend", 4, 5.0, 2.0),
        "unguided": ("Remove the legend", 1, 1.0, 1.5),
    }
    for name, (instruction, steps, guidance, image_guidance) in cases.items():
        pipeline(instruction, image, num_inference_steps=steps, guidance_scale=guidance,
                 image_guidance_scale=image_guidance, generator=torch.Generator().manual_seed(1),
                 ).images[0].save(folder / f"{name}.png")
    # A chart's size and plain background are what show up a sum that drifts.
    chart = Image.new("RGB", (1024, 768), "white")
    chart.paste(image, (0, 0))
    with torch.no_grad():
        latent = pipeline.vae.encode(2 * planes(chart) - 1).latent_dist.mode()
    latent.numpy()[0, 0, :8].astype(">f4").tofile(folder / "latent.bin")
    generator = torch.Generator().manual_seed(1)
    noise = [torch.randn(1, 4, image.height // 8, image.width // 8, generator=generator) for _ in range(101)]
    np.concatenate(noise).astype(">f4").tofile(folder / "noise.bin")


if __name__ == "__main__":
    out = Path(sys.argv[1])
    tiny = build(out / "model", unet=(16, 16), vae=(8, 8, 8, 8), text=16, layers=1, heads=2, groups=4)
    export(tiny, out / "model")
    write_cases(tiny, out)
