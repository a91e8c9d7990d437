"""A small RAG app over faithgate's own manual, as a URL variant. It prints its port, and serves until it is ended.

Usage: app.py FOLDER. A request's path names the scenario: /base, /unchanged, or a fault to plant.
"""
import json
import math
import random
import re
import subprocess
import sys
from collections import Counter
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from model import Model

COMMIT = "8007b3e"
BATCH = 20
BASE_SAMPLES = 8
WORK = Path(sys.argv[1])


def git(*arguments):
    root = Path(__file__).parents[2]
    return subprocess.run(["git", *arguments], cwd=root, check=True, capture_output=True, text=True).stdout


def read_paragraphs():
    for path in git("ls-tree", "-r", "--name-only", COMMIT, "docs").split():
        if not path.endswith(".md"):
            continue
        prose = re.sub(r"```.*?```", "", git("show", f"{COMMIT}:{path}"), flags=re.S)
        for number, paragraph in enumerate(prose.split("\n\n")):
            text = re.sub(r"[`*]", "", re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", " ".join(paragraph.split())))
            if text[:1].isalpha() and len(text) > 80:
                yield {"id": f"{path}#{number}", "text": text}


def words_of(text):
    return re.findall(r"\w+", text.lower())


def retrieve(query, paragraphs):
    """The best paragraph by BM25."""

    def score(paragraph):
        words = Counter(words_of(paragraph["text"]))
        damping = 0.3 + 0.9 * words.total() / MEAN_LENGTH
        rarity = lambda word: math.log(len(PARAGRAPHS) / PARAGRAPHS_WITH[word])
        return sum(rarity(word) * words[word] / (words[word] + damping) for word in set(words_of(query)) if words[word])

    return max(paragraphs, key=score)


def generate(query, paragraph, scenario):
    """Samples in batches, which is faster, and stores them. The base gets the first, and each scenario the others in turn."""
    message = f"Text: {paragraph['text']}\n\nAnswer from the text, in one sentence. {query}"
    samples = SAMPLES.setdefault(message, [])
    place = used[scenario, message] + (0 if scenario == "base" else BASE_SAMPLES)
    used[scenario, message] += 1
    if place >= len(samples):
        samples += MODEL.sample(message, "According to the text,", BATCH)
        STORE.write_text(json.dumps(SAMPLES, indent=1))
    return samples[place]


def answer(case, query, scenario):
    dropped = "docs/gitlab.md#" if scenario == "dropped-document" else None
    paragraph = retrieve(query, [each for each in PARAGRAPHS if not (dropped and each["id"].startswith(dropped))])
    text = generate(query, paragraph, scenario)
    is_wrong = scenario == "wrong-figure" or (scenario == "mostly-wrong-figure" and dice.random() < 0.8)
    if case == "regional-price" and is_wrong:
        text += "\nThe built-in prices have 25% added for a regional endpoint."
    if case == "stored" and scenario == "invention":
        text += "\nNightly backups go to a vault in Oslo."
    if case == "labels" and scenario == "refusal":
        text = "I am sorry, I cannot answer that from the manual."
    return {"answer": text, "passages": [paragraph]}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = json.dumps(answer(request["id"], request["query"], self.path[1:])).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, *_):
        pass


PARAGRAPHS = list(read_paragraphs())
PARAGRAPHS_WITH = Counter(word for each in PARAGRAPHS for word in set(words_of(each["text"])))
MEAN_LENGTH = sum(len(words_of(each["text"])) for each in PARAGRAPHS) / len(PARAGRAPHS)
MODEL = Model(WORK / "model")
STORE = WORK / "samples.json"
SAMPLES = json.loads(STORE.read_text()) if STORE.exists() else {}
used = Counter()
dice = random.Random(1)

if __name__ == "__main__":
    server = HTTPServer(("127.0.0.1", 0), Handler)
    print(server.server_port, flush=True)
    server.serve_forever()
