golden: ../cases.yml
variants:
  - name: chat
    url: http://127.0.0.1:8000/chat
    reply: { answer: response, passages: source_nodes }
  - name: agent
    url: http://127.0.0.1:8000/agent
    reply: { answer: response, passages: source_nodes }
