# Made from src/settings/schema.ts by "npm run generate".
# Only the token and the matrix have a default here: the runner passes a default as an input, which would override the config file.
name: faithgate
description: Stops a pull request from making a RAG product hallucinate, and shows which claims were made up.
branding:
  icon: shield
  color: green
inputs:
  golden:
    description: 'Files, folders or globs that hold the cases. Default: golden.'
  fields:
    description: Maps case fields onto your own column names, as in query=frage, or names a JavaScript module that does.
  case-lists:
    description: The lists or sheets that hold the cases, in a file that has several.
  join-rows:
    description: The column that the rows of one case share, if each passage has a row.
  tags:
    description: Run only the cases that have one of these tags.
  variants:
    description: 'What answers: recorded variants, built-in prompts (baseline, strict, citation, anti_prior), prompt files, or variants defined in the config. The first is the control. Default: the recorded variants.'
  retriever:
    description: A command or URL that retrieves the passages for prompt variants.
  vars:
    description: Defaults for the vars of every case, which pipelines are sent and which fill placeholders in prompts and request bodies.
  k:
    description: 'How many passages a pipeline is asked for, and the k of recall@k. Default: 3.'
  answer-model:
    description: 'The model that answers for prompt variants. Default: claude-sonnet-4-6.'
  repeats:
    description: 'How many times each case is sampled; its samples are averaged. Default: 1.'
  judge:
    description: 'claude, or offline, which needs no key and catches less. Default: claude.'
  judge-model:
    description: 'The model that judges. Default: claude-sonnet-4-6.'
  thinking:
    description: 'Ask the judge to use extended thinking. Default: false.'
  on-missing-key:
    description: 'fail, skip, or use the offline judge, when Claude is needed and there are no credentials for it. Default: fail.'
  measures:
    description: 'What to measure beside the score, of severity, relevance, completeness, citations. A limit turns on its own measure, and writing policy: no-worse turns on all. Default: all that the cases allow; none under policy: threshold.'
  review-model:
    description: 'The model that takes the measures. Default: the judge-model.'
  rules:
    description: Your own rules, each with a name, optional tags, and one of never-source, never-match, never or always.
  critical:
    description: Tags of the cases that must pass, whatever the base did.
  accept:
    description: 'Statements that you vouch for, by case id or "*", as in {refund-window: [{claim: ..., reason: ...}]}.'
  gate-variants:
    description: 'The variants that can fail the job. Default: all.'
  base-report:
    description: 'The path of the base branch''s report.json; auto, for the action to find or make it; or off. The action takes it only as an input. Default: auto in the action, else off.'
  as-base:
    description: 'Make this run a base for others. It carries on from base-report, which may be missing or its own earlier output. Default: true in the action on the default branch and on protected ones, else false.'
  policy:
    description: 'no-worse fails a change that breaks a case or is significantly worse than the base; threshold checks only the absolute limits. Default: no-worse.'
  threshold:
    description: 'The least mean score of a gated variant, from 0 to 1. Default: 0.85.'
  min-case-score:
    description: 'The least score of any one case that is not waived. Default: off.'
  max-hallucination-rate:
    description: 'The largest share of answers with an unsupported claim. Default: off.'
  max-refusal-rate:
    description: 'The largest share of answerable cases that are refused. Default: off.'
  min-recall:
    description: 'The least share of cases with an expected passage among the top k retrieved. Default: off.'
  min-relevance:
    description: 'The least share of answers that address their question. Default: off.'
  min-completeness:
    description: 'The least share of the expected facts that the answers state. Default: off.'
  min-citation-accuracy:
    description: 'The least share of citations that name a passage that supports them, and of answers that cite. Default: off.'
  max-latency:
    description: 'The most seconds that a pipeline''s answers may take, at the 95th percentile. Default: off.'
  max-error-rate:
    description: 'The largest share of cases without a verdict; beyond it the run is incomplete. Default: 0.'
  max-regression:
    description: 'The largest significant drop in score against the base that policy: threshold tolerates. Default: off.'
  max-newly-flawed:
    description: 'How many answers that are clean on the base may now be flawed. Default: off.'
  max-claim-drop:
    description: 'The largest share of the base''s supported claims that may be lost. Under policy: no-worse, a third unless set. Default: off.'
  flaws:
    description: 'any or serious: which flaws break a case, and count for max-hallucination-rate and max-newly-flawed. A flaw whose severity was not taken is serious. Default: serious.'
  refusals:
    description: 'zero scores a refused answerable case 0; exclude leaves it out of the mean, and requires max-refusal-rate. Default: zero.'
  on-missing-base:
    description: 'fail or warn, when the base is missing or shares no case with the run. Under warn-only, warn unless set. Default: fail.'
  warn-only:
    description: 'Report a failed gate but exit 0. Exit codes 2 and 3 stay. Default: false.'
  concurrency:
    description: 'The most requests in flight at once. Default: 16.'
  timeout:
    description: 'Seconds to wait for one request, or for a pipeline command''s next reply. Default: 300.'
  cache:
    description: 'Reuse verdicts and generated answers. Default: true.'
  cache-dir:
    description: 'The cache folder. The action takes it only from an input, and only outside the checkout. Default: .faithgate/cache.'
  max-cost:
    description: 'The most US dollars that one run may spend. Default: off.'
  prices:
    description: 'Prices in USD per million tokens, over the built-in ones, as in {my-model: {input: 3, output: 15}}.'
  dry-run:
    description: 'Estimate the calls and their cost; send and judge nothing. Default: false.'
  batch:
    description: 'Use the Message Batches API: half the price, and up to a day of waiting. Default: false.'
  batch-wait:
    description: 'Seconds to wait for batches before leaving them for a later run to collect. Default: 3600.'
  provider:
    description: 'Who serves Claude: anthropic, bedrock, vertex or foundry. A cloud takes its SDK''s usual credentials and variables. Default: anthropic.'
  anthropic-api-key:
    description: 'The Anthropic API key. Default: $ANTHROPIC_API_KEY.'
  anthropic-auth-token:
    description: 'A gateway''s bearer token, in place of a key. Default: $ANTHROPIC_AUTH_TOKEN.'
  base-url:
    description: 'The provider''s address, for a gateway. A cloud has its own variable, such as ANTHROPIC_BEDROCK_BASE_URL. Default: $ANTHROPIC_BASE_URL.'
  workspace-id:
    description: 'The workspace to use, for a key or a federation rule that spans several. Default: $ANTHROPIC_WORKSPACE_ID.'
  anthropic-federation-rule-id:
    description: 'The federation rule, for signing in without a stored key. The job needs the permission id-token: write. Default: $ANTHROPIC_FEDERATION_RULE_ID.'
  anthropic-organization-id:
    description: 'The federation rule''s organization. Default: $ANTHROPIC_ORGANIZATION_ID.'
  anthropic-service-account-id:
    description: 'The service account that federation signs in as. Default: $ANTHROPIC_SERVICE_ACCOUNT_ID.'
  anthropic-oidc-audience:
    description: 'The audience of GitHub''s OIDC token, which the federation rule must expect. Default: https://api.anthropic.com.'
  audit:
    description: Trace exports (files, folders or globs) to audit, instead of the golden set.
  sample:
    description: 'How many traces an audit judges, or all. Default: 200.'
  since:
    description: 'Audit the traces from this time on: a date or time in UTC, a span back from now such as 24h or 7d, today or yesterday.'
  until:
    description: Audit the traces before this time, written as since is.
  group-by:
    description: Trace attributes to break an audit down by, beside the model and the day.
  trace-url:
    description: Links each audited answer to its trace, as in https://traces.example.com/trace/{trace_id}.
  show-text:
    description: 'Let an audit show users'' questions, answers and passages in a CI job''s log, summary and comment. Default: false.'
  config:
    description: 'The config file. Default: faithgate.yml, else golden/faithgate.yml, if present.'
  shard:
    description: Run one part of the cases, such as 2/8, to be merged later.
  merge:
    description: The shards' reports (files, folders or globs) to join and gate, instead of running.
  out:
    description: 'The folder for report.json, report.md, report.html and junit.xml. Default: .faithgate.'
  verbose:
    description: 'Log each request''s case, model, tokens and stop reason. Default: false.'
  trend:
    description: 'The JSON Lines file to which each complete run adds its figures; auto, to keep it in the Actions cache; or off. Default: auto in the action, else off.'
  comment:
    description: 'When to comment on the pull request: always, on-failure (which includes a pass with a warning) or never. Default: always.'
  comment-key:
    description: 'Names this gate, in its comment and for its base. Default: the workflow, job, step and matrix leg.'
  annotations:
    description: 'Annotate the worst cases'' lines in the golden files. Default: true.'
  override-label:
    description: A pull-request label that lets a failed gate exit 0, for a change that is worse on purpose.
  config-from:
    description: 'checkout, or base to gate a pull request by the base commit''s config, so that its own edits apply only after the merge. Default: checkout.'
  cache-from:
    description: 'any, or base to reuse only the verdicts that the base branch saved, and none from a pull request''s earlier runs. Default: any.'
  post:
    description: 'On workflow_run: the report.json of a fork''s run, to judge again and post as a comment and a commit status.'
  matrix:
    description: 'Tells the legs of a matrix apart, so that each is a gate of its own. Leave it unset. Default: the job''s matrix.'
    default: ${{ toJSON(matrix) }}
  github-token:
    description: 'The token for GitHub''s API, which posts the comment. Default: the workflow''s token.'
    default: ${{ github.token }}
outputs:
  status:
    description: passed, failed, incomplete or skipped. Empty when bad settings or input kept the run from starting.
  passed:
    description: true only when the status is passed. It stays false when a label overrides a failure.
  score:
    description: The lowest gated variant's score, from 0 to 1. Empty when nothing was scored.
  best-variant:
    description: The variant that is significantly ahead of every other one. Empty when there is none.
  cost-usd:
    description: What this run spent, in US dollars. Empty when a model has no known price.
  report-path:
    description: The path of report.json. The other reports are beside it.
  comment-url:
    description: The comment's URL. Empty when none was posted.
runs:
  using: node24
  main: dist/action.js
  post: dist/action.js
