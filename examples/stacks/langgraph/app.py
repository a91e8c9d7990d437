"""A RAG graph, an agent and an agent with a sub-agent. Serve them with `langgraph dev`."""
import json
import os
from pathlib import Path

from langchain.agents import create_agent
from langchain.tools import tool
from langchain_core.documents import Document
from langchain_core.embeddings import DeterministicFakeEmbedding
from langchain_core.vectorstores import InMemoryVectorStore
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from tracing import export_spans

# LangSmith needs no code, only LANGSMITH_TRACING=true.
config = {}
match os.environ.get("TRACER"):
    case "openinference":
        from openinference.instrumentation.langchain import LangChainInstrumentor

        export_spans()
        LangChainInstrumentor().instrument()
    case "openllmetry":
        from opentelemetry.instrumentation.langchain import LangchainInstrumentor

        export_spans()
        LangchainInstrumentor().instrument()
    case "langfuse":
        from langfuse.langchain import CallbackHandler

        config = {"callbacks": [CallbackHandler()]}

rules = json.loads((Path(__file__).parent.parent / "rules.json").read_text())
documents = [Document(rule["text"], metadata={"source": rule["id"]}) for rule in rules]
retriever = InMemoryVectorStore.from_documents(documents, DeterministicFakeEmbedding(size=8)).as_retriever()
model = ChatOpenAI(model="small-model")


def as_text(found):
    return "\n\n".join(f"Source: {each.metadata['source']}\nContent: {each.page_content}" for each in found)


class State(MessagesState):
    search: str
    context: list[Document]


def rewrite(state: State):
    return {"search": model.invoke([("system", "Rewrite the question as a search."), *state["messages"]]).content}


def retrieve(state: State):
    return {"context": retriever.invoke(state["search"])}


def generate(state: State):
    return {"messages": model.invoke([("system", f"Answer from this:\n\n{as_text(state['context'])}"), *state["messages"]])}


rag = StateGraph(State).add_sequence([rewrite, retrieve, generate]).add_edge(START, "rewrite").compile().with_config(config)


@tool(response_format="content_and_artifact")
def search(query: str):
    """Search the library's rules."""
    found = retriever.invoke(query)
    return as_text(found), found


agent = create_agent(model, [search], system_prompt="You are a librarian.").with_config(config)
researcher = create_agent(model, [search], system_prompt="You are a researcher. Sum up what you find.")


@tool(response_format="content_and_artifact")
def research(query: str):
    """Ask a researcher."""
    messages = researcher.invoke({"messages": [("user", query)]})["messages"]
    # The summary is a model's words. The documents go with it, so that the reply has the real evidence.
    return messages[-1].content, [found for each in messages if each.type == "tool" for found in each.artifact]


team = create_agent(model, [research], system_prompt="You are a librarian.").with_config(config)
