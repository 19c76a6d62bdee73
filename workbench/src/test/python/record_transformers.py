"""Makes the fixtures of the local models' tests: two tiny models with random weights, and what transformers says.

    python record_transformers.py QWEN_CHAT_TEMPLATE

The argument is the chat_template.jinja of any Qwen3.5 model. Needs torch, torchvision and transformers 5.
"""
import json
import sys
from pathlib import Path

import torch
import transformers as tf
from PIL import Image
from tokenizers import pre_tokenizers

FIXTURES = Path(__file__).resolve().parent.parent / "resources" / "onnx"
SMOL_VLM = "HuggingFaceTB/SmolVLM-256M-Instruct"
OPENING = "A chart has four layers: reference, data, text and marks.\n"
CHOICE = "\nWhich series is in front?\nA. Cargo\nB. Plan\nAnswer with the letter."
TITLE = "What is the title?"
MAX_TOKENS = 12


def case(before, image, after, crop=None, thinking=False, **options):
    options = {name.replace("_", "-"): str(value) for name, value in options.items()}
    return {"before": before, "image": image, "after": after, "crop": crop, "thinking": thinking, "options": options}


USUAL = [
    case(OPENING, "chart-a.png", CHOICE),
    case(OPENING, "chart-a.png", TITLE),
    case(OPENING, "chart-b.png", CHOICE),
    case(OPENING, None, CHOICE),
    case("", "chart-a.png", TITLE),
    case(TITLE, "chart-a.png", ""),
    case("", None, "Is {{ 6 * 7 }} > 41 in Zürich's 图表 📈?"),
]
AWKWARD = [
    case(" \n" + OPENING, "chart-a.png", TITLE + " \n"),
    case("Which ser", None, "ies is in front? "),
    case(OPENING * 6, "chart-b.png", CHOICE * 6),
    *(case("", "chart-a.png", TITLE, crop) for crop in ([333, 701], [1001, 97], [500, 500], [21, 13], [80, 112])),
]


def vocabulary():
    """All bytes, and a few merges so that tokens can straddle the parts of a prompt."""
    merges = [("Ċ", "Ċ"), ("Ġ", "A"), ("Ġ", "B"), ("e", "r"), ("er", "i"), ("t", "h"), ("th", "e"), ("i", "n")]
    tokens = sorted(pre_tokenizers.ByteLevel.alphabet()) + [left + right for left, right in merges]
    return {"vocab": {token: i for i, token in enumerate(tokens)}, "merges": merges}


def tiny_smol_vlm():
    tokenizer = tf.GPT2Tokenizer(**vocabulary())
    tiles = [f"<row_{row}_col_{column}>" for row in range(1, 7) for column in range(1, 7)]
    tokenizer.add_tokens(["<|im_start|>", "<global-img>", *tiles], special_tokens=True)
    images = tf.Idefics3ImageProcessorPil(size={"longest_edge": 128}, max_image_size={"longest_edge": 32})
    template = tf.AutoProcessor.from_pretrained(SMOL_VLM).chat_template
    processor = tf.Idefics3Processor(images, tokenizer, image_seq_len=4, chat_template=template)
    config = tf.Idefics3Config(
        image_token_id=processor.image_token_id,
        scale_factor=2,
        pad_token_id=0,
        vision_config=dict(
            hidden_size=32, intermediate_size=64, num_hidden_layers=2, num_attention_heads=2, image_size=32, patch_size=8),
        text_config=dict(
            model_type="llama", vocab_size=len(tokenizer), hidden_size=64, intermediate_size=64, num_hidden_layers=2,
            num_attention_heads=4, num_key_value_heads=2, max_position_embeddings=1024, pad_token_id=0))
    return tf.Idefics3ForConditionalGeneration(config), processor, ["<end_of_utterance>"]


def tiny_qwen(template):
    tokenizer = tf.Qwen3_5Tokenizer(**vocabulary())
    marks = ["im_start", "im_end", "vision_start", "vision_end", "image_pad", "video_pad"]
    tokenizer.add_tokens([f"<|{mark}|>" for mark in marks], special_tokens=True)
    tokenizer.add_tokens(["<think>", "</think>"])
    images = tf.Qwen2VLImageProcessorPil(
        size={"shortest_edge": 64 * 64, "longest_edge": 1 << 24}, patch_size=16, image_mean=[0.5] * 3, image_std=[0.5] * 3)
    processor = tf.Qwen3VLProcessor(images, tokenizer, tf.Qwen3VLVideoProcessor(), chat_template=template)
    config = tf.Qwen3_5Config(
        image_token_id=processor.image_token_id,
        video_token_id=processor.video_token_id,
        vision_start_token_id=processor.vision_start_token_id,
        vision_end_token_id=processor.vision_end_token_id,
        tie_word_embeddings=True,
        vision_config=dict(
            depth=2, hidden_size=32, intermediate_size=64, num_heads=2, out_hidden_size=64, num_position_embeddings=36),
        text_config=dict(
            vocab_size=len(tokenizer), hidden_size=64, intermediate_size=64, num_hidden_layers=4, num_attention_heads=2,
            num_key_value_heads=1, head_dim=64, linear_key_head_dim=16, linear_value_head_dim=8, linear_num_key_heads=2,
            linear_num_value_heads=4, max_position_embeddings=2048, tie_word_embeddings=True,
            rope_parameters=dict(rope_type="default", rope_theta=100.0, partial_rotary_factor=0.25, mrope_section=[4, 2, 2])))
    return tf.Qwen3_5ForConditionalGeneration(config), processor, ["<|im_end|>", "<|endoftext|>"]


def save(name, model, processor, stops, **how):
    """Every weight is drawn afresh and large, so that a slip in any layer shows in the output."""
    torch.manual_seed(1)
    with torch.no_grad():
        for path, weight in model.named_parameters():
            weight.normal_(0, weight[0].numel() ** -0.5 if weight.dim() > 1 else 0.3)
            if "norm" in path and path.endswith("weight"):
                weight += 1
            if "text_model.embed_tokens" in path:
                weight *= 8  # or it repeats one token
            if path.endswith("A_log"):
                weight -= 4  # a long memory
    model.generation_config = tf.GenerationConfig(eos_token_id=processor.tokenizer.convert_tokens_to_ids(stops))
    folder = FIXTURES / name
    model.to(torch.bfloat16).save_pretrained(folder, **how)
    processor.save_pretrained(folder)
    for unused in ("chat_template.jinja", "tokenizer_config.json"):
        (folder / unused).unlink()
    return tf.AutoModelForImageTextToText.from_pretrained(folder, dtype=torch.float32), processor


def ask(model, processor, asked):
    parts = [{"type": "text", "text": asked["before"]}] if asked["before"] else []
    arguments = {}
    if asked["image"]:
        image = Image.open(FIXTURES / asked["image"]).convert("RGB")
        arguments["images"] = [image.crop((0, 0, *asked["crop"])) if asked["crop"] else image]
        parts.append({"type": "image"})
    for limit in asked["options"].values():
        arguments["size"] = dict(processor.image_processor.size) | {"longest_edge": int(limit)}
    parts.append({"type": "text", "text": asked["after"]})
    text = processor.apply_chat_template(
        [{"role": "user", "content": parts}], add_generation_prompt=True, enable_thinking=asked["thinking"])
    inputs = processor(text=text, return_tensors="pt", **arguments)
    output = model.generate(
        **inputs, max_new_tokens=MAX_TOKENS, do_sample=False, output_logits=True, return_dict_in_generate=True)
    prompt = inputs["input_ids"][0].tolist()
    reply = output.sequences[0, len(prompt):].tolist()
    step = next((i for i, token in enumerate(reply) if processor.decode([token]).strip() in ("A", "B")), 0)
    at_letter = output.logits[step][0].log_softmax(-1)
    letters = [processor.tokenizer.encode(letter) + processor.tokenizer.encode(" " + letter) for letter in "AB"]
    return asked | {
        "logprobs": [round(at_letter[ids].logsumexp(0).item(), 5) for ids in letters],
        "text": processor.decode(reply, skip_special_tokens=True),
        "reply_tokens": reply,
        "prompt_tokens": prompt,
    }


def record(file, model, processor, cases):
    lines = [json.dumps(ask(model, processor, asked), separators=(",", ":")) + "\n" for asked in cases]
    Path(file).write_text("".join(lines), encoding="utf-8")


def trained():
    model = tf.AutoModelForImageTextToText.from_pretrained(SMOL_VLM, dtype=torch.float32)
    return model, tf.AutoProcessor.from_pretrained(SMOL_VLM, backend="pil")


if __name__ == "__main__":
    record(FIXTURES / "tiny-smolvlm.jsonl", *save("tiny-smolvlm", *tiny_smol_vlm()), [
        *USUAL, *AWKWARD, *(case("", "chart-a.png", TITLE, longest_edge=edge) for edge in (32, 75))])
    qwen = save("tiny-qwen", *tiny_qwen(Path(sys.argv[1]).read_text(encoding="utf-8")), max_shard_size="250KB")
    record(FIXTURES / "tiny-qwen.jsonl", *qwen, [
        *(asked | {"options": {"max-pixels": "50000"}} for asked in USUAL + AWKWARD),
        case(OPENING, "chart-a.png", CHOICE),
        case("", None, TITLE, thinking=True)])
    record(FIXTURES / "smolvlm-256m.jsonl", *trained(), [asked | {"options": {"longest-edge": "512"}} for asked in USUAL])
