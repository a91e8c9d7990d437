golden: ../cases.yml
variants:
  - name: rag
    url: http://127.0.0.1:2024/runs/wait
    body: { assistant_id: rag, input: { messages: "{{messages}}" } }
    reply: { answer: "messages[-1].content", passages: context }
  - name: agent
    url: http://127.0.0.1:2024/runs/wait
    body: { assistant_id: agent, input: { messages: "{{messages}}" } }
    reply: { answer: "messages[-1].content", passages: "messages[].artifact" }
  - name: team
    url: http://127.0.0.1:2024/runs/stream
    body: { assistant_id: team, input: { messages: "{{messages}}" }, stream_mode: updates }
    reply: { answer: "model.messages[-1].content", passages: "tools.messages[].artifact" }
