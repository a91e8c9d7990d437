golden: ../cases.yml
variants:
  - name: agent
    url: http://127.0.0.1:3000/agent
    api: ai-sdk
  - name: team
    url: http://127.0.0.1:3000/team
    api: ai-sdk
