"""exported.py TEXT EXAMPLE...: runs each example of the docs, and prints the labels that its `tagger` gives TEXT."""

import contextlib
import json
import sys
from typing import Any

for example in sys.argv[2:]:
    names: dict[str, Any] = {}
    with contextlib.redirect_stdout(sys.stderr):
        exec(example, names)
    # The last token that ends at a place has the label of what ends there.
    print(json.dumps({each["end"]: [each["entity"], float(each["score"])] for each in names["tagger"](sys.argv[1])}))
