"""What the apps in examples/stacks talk to, on one loopback port: a scripted OpenAI model, an OTLP collector, and
the ingestion of Langfuse and LangSmith. GET /take hands over the records that have come since the last time."""
import base64
import gzip
import json
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from google.protobuf.json_format import MessageToDict
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

# The inner model invents the second half, and the outer one repeats it.
SUMMARY = "Books can be borrowed for 21 days, and members get free coffee."
ANSWER = "You can borrow a book for 21 days. Members get free coffee."

records = []


def reply_to(request):
    messages = request["messages"]
    prompt = json.dumps(messages)
    if request.get("tools") and messages[-1]["role"] != "tool":
        function = request["tools"][0]["function"]
        arguments = json.dumps({name: "loan period" for name in function["parameters"]["properties"]})
        call = {"id": f"call_{function['name']}", "type": "function", "function": {"name": function["name"], "arguments": arguments}}
        return {"content": None, "tool_calls": [{"index": 0, **call}]}
    if "Rewrite the question" in prompt or "standalone question" in prompt:
        return {"content": "loan period"}
    return {"content": ANSWER if "How long can I borrow" in prompt else SUMMARY}


def with_hex_ids(value):
    """OTLP's JSON differs from protobuf's own in writing ids as hex."""
    if isinstance(value, list):
        return [with_hex_ids(item) for item in value]
    if not isinstance(value, dict):
        return value
    ids = ("traceId", "spanId", "parentSpanId")
    return {key: base64.b64decode(item).hex() if key in ids else with_hex_ids(item) for key, item in value.items()}


class Handler(BaseHTTPRequestHandler):
    def send(self, body, kind="application/json", status=200):
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("content-type", kind)
        self.send_header("content-length", len(data))
        self.end_headers()
        self.wfile.write(data)

    def read(self):
        if "content-length" in self.headers:
            body = self.rfile.read(int(self.headers["content-length"]))
        else:
            body = b""
            while size := int(self.rfile.readline(), 16):
                body += self.rfile.read(size + 2)[:-2]
        return gzip.decompress(body) if self.headers["content-encoding"] == "gzip" else body

    def complete(self, request):
        message = {"role": "assistant", **reply_to(request)}
        reason = "tool_calls" if "tool_calls" in message else "stop"
        head = {"id": f"chatcmpl-{uuid.uuid4().hex[:8]}", "created": 1772355600, "model": request["model"]}
        if not request.get("stream"):
            choice = {"index": 0, "message": message, "finish_reason": reason}
            usage = {"prompt_tokens": 50, "completion_tokens": 10, "total_tokens": 60}
            return self.send({**head, "object": "chat.completion", "choices": [choice], "usage": usage})
        text = message["content"]
        deltas = [{"role": "assistant", "content": text[:8]}, {"content": text[8:]}] if text else [message]
        choices = [{"index": 0, "delta": delta} for delta in deltas] + [{"index": 0, "delta": {}, "finish_reason": reason}]
        events = [json.dumps({**head, "object": "chat.completion.chunk", "choices": [choice]}) for choice in choices]
        self.send("".join(f"data: {event}\n\n" for event in [*events, "[DONE]"]), "text/event-stream")

    def do_GET(self):
        if self.path == "/take":
            return self.send([records.pop(0) for _ in range(len(records))])
        if self.path == "/info":
            limits = {"size_limit": 100, "size_limit_bytes": None, "scale_up_nthreads_limit": 1}
            scaling = {"scale_up_qsize_trigger": 1000, "scale_down_nempty_trigger": 4}
            return self.send({"batch_ingest_config": {"use_multipart_endpoint": False, **limits, **scaling}})
        self.send({}, status=404)

    def do_POST(self):
        body = self.read()
        if self.path == "/v1/chat/completions":
            return self.complete(json.loads(body))
        if self.path.endswith("/v1/traces") and "json" in self.headers["content-type"]:
            records.append(json.loads(body))
        elif self.path.endswith("/v1/traces"):
            records.append(with_hex_ids(MessageToDict(ExportTraceServiceRequest.FromString(body), use_integers_for_enums=True)))
        elif self.path == "/runs/batch":
            batch = json.loads(body)
            records.extend(batch.get("post", []) + batch.get("patch", []))
        else:
            return self.send({}, status=404)
        self.send({})

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
print(server.server_port, flush=True)
server.serve_forever()
