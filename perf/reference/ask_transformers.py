"""Asks a run's questions as evaluation harnesses do: transformers in fp32 on the CPU, one question at a time.

    python ask_transformers.py BENCHMARK RUN MODEL

Prints one JSON line for each question.
"""
import json
import sys
from pathlib import Path

import pyarrow.feather as feather
import torch
from PIL import Image
from transformers import AutoModelForImageTextToText, AutoProcessor

benchmark, name = Path(sys.argv[1]), sys.argv[3]
run = benchmark / "runs" / sys.argv[2]
info = json.loads((run / "run.json").read_text(encoding="utf-8"))
asked = set(feather.read_table(run / "results.arrow")["id"].to_pylist())

model = AutoModelForImageTextToText.from_pretrained(name, dtype=torch.float32)
processor = AutoProcessor.from_pretrained(name, backend="pil")
limit = info["model"].get("longest-edge") or info["model"]["max-pixels"]
size = dict(processor.image_processor.size) | {"longest_edge": int(limit)}

for row in feather.read_table(benchmark / "questions.arrow").to_pylist():
    if row["id"] not in asked:
        continue
    choices = "\n".join(f"{chr(ord('A') + i)}. {choice}" for i, choice in enumerate(row["choices"]))
    before, after = (
        part.format(question=row["question"], choices=choices) for part in info["settings"]["prompt"].split("{image}"))
    content = [{"type": "text", "text": before}, {"type": "image"}, {"type": "text", "text": after}]
    text = processor.apply_chat_template([{"role": "user", "content": content}], add_generation_prompt=True)
    image = Image.open(benchmark / row["image"]).convert("RGB")
    inputs = processor(text=text, images=[image], size=size, return_tensors="pt")
    length = inputs["input_ids"].shape[1]
    reply = model.generate(**inputs, max_new_tokens=32, do_sample=False)[0, length:]
    print(json.dumps({
        "id": row["id"],
        "response": processor.decode(reply, skip_special_tokens=True).strip(),
        "prompt_tokens": length,
        "reply_tokens": len(reply),
    }))
