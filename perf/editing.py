"""InstructPix2Pix against diffusers on the CPU: the same weights, chart, instructions, steps and noise.

The weights are random, and the networks are a fifth as wide as the trained ones, so that this takes about a minute.
Needs torch, diffusers, transformers and onnx.
"""
import json
import sys
from pathlib import Path

import numpy as np
from PIL import Image

import harness

WIDTH, HEIGHT, STEPS = 512, 384, 12
INSTRUCTIONS = ["Make the Cargo bars orange.", "Remove the legend."]

# The editor's noise is Random's for the paper's seed; diffusers is given the same.
PREPARE = f"""
chart("Harbour traffic").x("Quarter", "Q1", "Q2", "Q3").size({WIDTH}, {HEIGHT}).add(bars("Cargo", 32, 41, 38)).save("chart.png");
var random = new Random(20260530);
try (var out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream("noise.bin")))) {{
    for (int i = 0; i < {(STEPS + 1) * 4 * (WIDTH // 8) * (HEIGHT // 8)}; i++) out.writeFloat((float) random.nextGaussian());
}}
"""
EDIT = f'var pix2pix = editor("onnx:onnx", "steps={STEPS}");\n' + "".join(
    f'pix2pix.edit(image("chart.png"), {json.dumps(words)}).save("ours-{i}.png");\n'
    for i, words in enumerate(INSTRUCTIONS))


def make_model():
    import random_pix2pix

    pipeline = random_pix2pix.build(
        Path("onnx"), unet=(64, 128, 256, 256), vae=(32, 32, 64, 64), text=128, layers=2, heads=2, groups=32)
    random_pix2pix.export(pipeline, Path("onnx"))
    pipeline.save_pretrained("torch")


def edit_with_diffusers():
    import torch
    from diffusers import StableDiffusionInstructPix2PixPipeline
    from diffusers.schedulers import scheduling_euler_ancestral_discrete as sampler
    from random_pix2pix import planes

    pipeline = StableDiffusionInstructPix2PixPipeline.from_pretrained("torch")
    noise = torch.from_numpy(np.fromfile("noise.bin", ">f4").astype("f4")).reshape(-1, 1, 4, HEIGHT // 8, WIDTH // 8)
    for i, words in enumerate(INSTRUCTIONS):
        draws = iter(noise)
        sampler.randn_tensor = lambda *_, **__: next(draws)
        edited = pipeline(words, planes(Image.open("chart.png")), num_inference_steps=STEPS, latents=next(draws))
        edited.images[0].save(f"theirs-{i}.png")


def main():
    harness.build()
    with harness.scratch() as name:
        folder, this = Path(name), Path(__file__).resolve()
        (folder / "prepare.jsh").write_text(PREPARE)
        (folder / "edit.jsh").write_text(EDIT)
        harness.timed(harness.PYTHON, this, "model", cwd=folder)
        harness.timed(harness.CHARTLAYERS, "script", "prepare.jsh", cwd=folder)
        ours = harness.timed(harness.CHARTLAYERS, "script", "edit.jsh", cwd=folder)
        theirs = harness.timed(harness.PYTHON, this, "diffusers", cwd=folder)
        for i in range(len(INSTRUCTIONS)):
            a, b = (np.asarray(Image.open(folder / f"{side}-{i}.png").convert("RGB"), int) for side in ("ours", "theirs"))
            harness.require(np.abs(a - b).max() <= 2, f"edit {i} is {np.abs(a - b).max()} levels off")
        harness.compare(f"{len(INSTRUCTIONS)} edits of {STEPS} steps at {WIDTH}x{HEIGHT}", ours, theirs, "diffusers")


if __name__ == "__main__":
    {"model": make_model, "diffusers": edit_with_diffusers, "": main}["".join(sys.argv[1:])]()
