"""exported.py TEXT FOLDER...: the label that Hugging Face's libraries give each token, in each exported tagger."""

import json
import sys
from pathlib import Path

from peft import AutoPeftModelForTokenClassification
from transformers import AutoModelForTokenClassification, AutoTokenizer

for folder in map(Path, sys.argv[2:]):
    if (folder / "labels.json").exists():
        labels = {int(index): name for index, name in json.loads((folder / "labels.json").read_text()).items()}
        model = AutoPeftModelForTokenClassification.from_pretrained(folder, id2label=labels)
    else:
        model = AutoModelForTokenClassification.from_pretrained(folder)
    inputs = AutoTokenizer.from_pretrained(folder)(sys.argv[1], return_tensors="pt", return_offsets_mapping=True)
    ends = inputs.pop("offset_mapping")[0, :, 1].tolist()
    chances, best = model(**inputs).logits[0].softmax(-1).max(-1)
    # The last token that ends at a place has the label of what ends there.
    found = zip(ends, best.tolist(), chances.tolist(), strict=True)
    print(json.dumps({end: [model.config.id2label[label], chance] for end, label, chance in found if end}))
