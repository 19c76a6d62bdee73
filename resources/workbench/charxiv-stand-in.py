# The texts of a stand-in for CharXiv. They are ChartLayers' own, under the names that CharXiv gives to its texts.

DESCRIPTIVE_RESP_INST = {
    1: "{}read out the heading.",
    3: "{}name the quantity that runs upwards.",
    15: "{}give the top of the colour scale, or 'Not Applicable' if it has none.",
    19: "Count the panels.",
}

DESCRIPTIVE_GRADING_QMAP = {
    1: "The heading",
    3: "The upward quantity",
    15: "The top of the colour scale",
    19: "The number of panels",
}

DESCRIPTIVE_GRADING_PREFIX = """Mark <|NUM_TRIPLETS|> reply, as JSON with <|JSON_KEYS|>.
Topic: <|OVERARCHING_QUESTION|>
"""

DESCRIPTIVE_GRADING_ICL = {
    "title": "Score 1 for the same heading, else 0.\n",
    "ocr": "Score 1 for the same words, else 0.\n",
    "quant": "Score 1 for the same amount, else 0.\n",
}

REASONING_RESP_INST = {
    1: "{} Reply with a label from the chart.",
    4: "{}\n{}",
}

REASONING_GRADING_PREFIX = "Mark this reply, as JSON with extracted_answer and score.\n"

REASONING_GRADING_INST = {
    1: "Score 1 for the same label, else 0.\nAsked: <|question|>\nExpected: <|ground_truth|>\nReply: <|response|>",
    4: "Score 1 for the same amount, else 0.\nAsked: <|question|>\nExpected: <|ground_truth|>\nReply: <|response|>",
}
