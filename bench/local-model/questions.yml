# Model-written questions about the manual, each with a quotation of the paragraph that answers it.
- id: requests
  query: How many requests does it take to judge each answer?
  expected_passages: ["Each answer takes one request to judge"]
- id: dry-run
  query: What does a dry run count and estimate?
  expected_passages: ["counts the requests that are not cached"]
- id: regional-price
  query: How much is added to the built-in prices for a regional endpoint?
  expected_passages: ["10% added for a regional endpoint"]
- id: budget
  query: What does each request reserve under max-cost?
  expected_passages: ["reserves the most that it could cost"]
- id: stored
  query: When are verdicts and generated answers stored?
  expected_passages: ["stored as they arrive"]
- id: shards
  query: What result does merging shards give?
  expected_passages: ["Merging gives the same result as one whole run"]
- id: fork-token
  query: What secrets and token does a fork's run get?
  expected_passages: ["no secrets and a read-only token"]
- id: labels
  query: When are the labels read?
  expected_passages: ["The labels are read when the step starts"]
- id: excerpts
  query: Who can see the excerpts that the comment shows?
  expected_passages: ["shows excerpts to anyone who can see the pull request"]
- id: reply-limit
  query: How many characters of answer and passages may a reply have?
  expected_passages: ["2,000,000 characters of answer and passages"]
- id: command-input
  query: How does the command get every request?
  expected_passages: ["as JSON Lines on standard input"]
- id: latency
  query: What is an answer's latency for a command?
  expected_passages: ["the time since the previous reply"]
- id: sandbox
  query: Is a command run in a sandbox?
  expected_passages: ["This is not a sandbox"]
- id: gitlab
  query: What does the gating outside GitHub?
  expected_passages: ["the CLI does the gating"]
- id: gates
  query: Does each gate have its own comment, base and cache?
  expected_passages: ["Each gate has its own comment, base and cache"]
- id: trigger
  query: Which trigger does the workflow need for a merge queue's group?
  expected_passages: ["The workflow needs the merge_group trigger"]
- id: mean
  query: What does an answer with one invented claim in ten score?
  expected_passages: ["one invented claim in ten scores 0.9"]
- id: greetings
  query: Are greetings and transitions claims?
  expected_passages: ["Greetings, transitions, citation markers"]
- id: kept
  query: How many of 50 cases were worth keeping unedited?
  expected_passages: ["44 were worth keeping unedited"]
- id: flagged
  query: When is an answer flagged?
  expected_passages: ["An answer is flagged when it has an unsupported claim"]
