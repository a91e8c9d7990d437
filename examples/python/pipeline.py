"""A faithgate pipeline: one request a line on standard input, one reply a line on standard output."""

import json
import re
import sys
from pathlib import Path

STOP_WORDS = set("a an and are be can do does for how i in is it my of the to what when which with".split())
DOCUMENTS = [
    {"id": path.name, "text": path.read_text(encoding="utf-8").strip()}
    for path in sorted((Path(__file__).resolve().parent.parent / "docs").glob("*.md"))
]


def keywords(text):
    words = re.findall(r"[a-z0-9]+", text.lower())
    return {re.sub(r"(ed|s)$", "", word) for word in words if word not in STOP_WORDS}


def overlap(query, text):
    return len(keywords(query) & keywords(text))


def retrieve(query, k):
    """The k documents that share the most keywords with the query, best first."""
    matches = [document for document in DOCUMENTS if overlap(query, document["text"]) > 0]
    return sorted(matches, key=lambda document: -overlap(query, document["text"]))[:k]


def generate(query, passages):
    # Your model call goes here. This stand-in quotes the sentence that best matches the query.
    sentences = [sentence for passage in passages for sentence in re.split(r"(?<=\.)\s+", passage["text"])]
    best = max(sentences, key=lambda sentence: overlap(query, sentence), default="")
    return best if overlap(query, best) >= 2 else "I don't know. The documents do not say."


def main():
    for line in sys.stdin:
        request = json.loads(line)
        try:
            passages = retrieve(request["query"], request["k"])
            reply = {"answer": generate(request["query"], passages), "passages": passages}
        except Exception as error:
            reply = {"error": repr(error)}
        # Without the flush, Python holds replies back and a slow run looks like a hang.
        print(json.dumps({"id": request["id"], **reply}), flush=True)


if __name__ == "__main__":
    main()
