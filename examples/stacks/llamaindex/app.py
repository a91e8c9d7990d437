"""A chat engine, and an agent whose tool is a query engine. Serve them with `uvicorn app:app`."""
import json
import os
from pathlib import Path

from fastapi import FastAPI
from llama_index.core import MockEmbedding, Settings, VectorStoreIndex
from llama_index.core.agent.workflow import FunctionAgent
from llama_index.core.llms import ChatMessage
from llama_index.core.schema import TextNode
from llama_index.core.tools import QueryEngineTool
from llama_index.llms.openai_like import OpenAILike
from pydantic import BaseModel
from tracing import export_spans

Settings.embed_model = MockEmbedding(embed_dim=8)
Settings.llm = OpenAILike(
    model="small-model", api_base=os.environ["OPENAI_BASE_URL"], is_chat_model=True, is_function_calling_model=True
)
rules = json.loads((Path(__file__).parent.parent / "rules.json").read_text())
index = VectorStoreIndex([TextNode(id_=rule["id"], text=rule["text"]) for rule in rules])
tool = QueryEngineTool.from_defaults(index.as_query_engine(), name="rules", description="The library's rules.")
agent = FunctionAgent(tools=[tool], system_prompt="You are a librarian.")

match os.environ.get("TRACER"):
    case "openinference":
        from openinference.instrumentation.llama_index import LlamaIndexInstrumentor

        export_spans()
        LlamaIndexInstrumentor().instrument()
    case "openllmetry":
        from opentelemetry.instrumentation.llamaindex import LlamaIndexInstrumentor

        export_spans()
        LlamaIndexInstrumentor().instrument()
    case "langfuse":
        from langfuse import get_client
        from openinference.instrumentation.llama_index import LlamaIndexInstrumentor

        get_client()
        LlamaIndexInstrumentor().instrument()

app = FastAPI()


class Request(BaseModel):
    query: str
    history: list[dict] = []

    def turns(self):
        return [ChatMessage(**turn) for turn in self.history]


@app.post("/chat")
def chat(request: Request):
    response = index.as_chat_engine(chat_mode="condense_plus_context").chat(request.query, request.turns())
    return {"response": response.response, "source_nodes": response.source_nodes}


@app.post("/agent")
async def ask_agent(request: Request):
    output = await agent.run(request.query, chat_history=request.turns())
    # The tool's own text was written by a model, so the reply has the nodes that it was written from.
    nodes = [node for call in output.tool_calls for node in call.tool_output.raw_output.source_nodes]
    return {"response": str(output), "source_nodes": nodes}
