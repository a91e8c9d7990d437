'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var stdin_exports={};__export(stdin_exports,{id:()=>id,ids:()=>ids,modules:()=>modules});module.exports=__toCommonJS(stdin_exports);const id=2176;const ids=[2176];const modules={22176:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{init:()=>init});var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);var git=__webpack_require__(47500);var config_file=__webpack_require__(61374);var input_error=__webpack_require__(
10076);var wording=__webpack_require__(42179);var version=__webpack_require__(311);var dist=__webpack_require__(73382);var golden_load=__webpack_require__(18075);;const LIKELY_NAME=/golden|eval|test[-_]?(set|case|data)|dataset|ragas|promptfoo|queries|cases|(^|[^a-z])qa([^a-z]|$)/i;const IGNORED=["node_modules","dist","build","vendor","venv","target"].map(folder=>`**/${folder}/**`);const DEEPEST=4;const MOST_TRIED=40;const readiness=cases=>2*Number(cases.every(({passages})=>passages))+Number(cases.
every(({answers})=>answers.size>0));async function discoverGoldenSet(cwd){const load=async path=>{const{cases,problems,possibleAnswers}=await(0,golden_load.E)({golden:[path],fields:{},cwd,workspace:cwd});return problems.length===0?[{path,cases,possibleAnswers}]:[]};const[folder]=await load("golden");if(folder)return{best:folder,others:[]};const files=await(0,dist.glob)("**/*.{yml,yaml,json,jsonl,csv,tsv,xlsx,parquet}",{cwd,ignore:IGNORED,deep:DEEPEST,followSymbolicLinks:false});const likely=files.
filter(file=>LIKELY_NAME.test(file)).sort().slice(0,MOST_TRIED);const sets=(await Promise.all(likely.map(load))).flat();const[best,...others]=sets.sort((a,b)=>readiness(b.cases)-readiness(a.cases)||b.cases.length-a.cases.length);return{best,others:others.map(({path})=>path)}}const DOCS_FOLDERS="{docs,doc,documentation,kb,knowledge,knowledge-base,knowledge_base,content,corpus,help}";async function discoverDocs(cwd){const options={cwd,ignore:IGNORED,deep:2*DEEPEST,followSymbolicLinks:false};const files=await(0,
dist.glob)(`{,data/}${DOCS_FOLDERS}/**/*.{md,mdx,html,txt,pdf}`,options);const counts=new Map;for(const file of files.sort()){const folder=/^(data\/)?[^/]+/.exec(file)?.[0]??"";counts.set(folder,(counts.get(folder)??0)+1)}return[...counts].sort((a,b)=>b[1]-a[1])[0]?.[0]};const quoted=text=>/^[a-z][\w./-]*$/i.test(text)?text:JSON.stringify(text);const STARTING_POINT={nothing:'Until you set "variants", the answers recorded in the golden set are judged.',answers:'The cases have no answers, so until\
 you set "variants", Claude answers with a built-in prompt.',passages:"The cases have no passages, so nothing can run until you set a pipeline or a retriever."};const configTemplate=({golden,lacks})=>`# yaml-language-server: $schema=${version.hc}/config.json

golden:
${golden.map(path=>`  - ${quoted(path)}`).join("\n")}

# ${STARTING_POINT[lacks]}
# To gate what a pull request really changes, plug in your own system or prompt:
#
# variants:
#   # Reads {"id", "query", "k"} as JSON Lines; prints {"id", "answer", "passages"} for each.
#   - name: app
#     command: python eval/pipeline.py
#   # Or the endpoint that you have already: what to send, and where its reply has the answer and the passages.
#   # - name: api
#   #   url: http://localhost:8000/ask
#   #   body: {question: "{{query}}"}
#   #   reply: {answer: answer, passages: sources}
#   # A file with {{query}} and {{context}} in it; Claude answers with it.
#   - name: support-prompt
#     prompt: prompts/answer.md

# Fail a pull request that is significantly worse than the base branch on any measure.
policy: no-worse

# Limits hold whatever the base does. This is the least mean score: the share of claims that the passages support.
threshold: 0.85
`;const GOLDEN_TEMPLATE=`# yaml-language-server: $schema=${version.hc}/golden.json
# Model-written sample cases: replace them with your own.
# To see the gate turn red, change "30 days" to "90 days" in the first answer.
cases:
  - id: return-window
    query: How long do I have to return an item?
    passages:
      - id: returns.md
        text: Items can be returned within 30 days of delivery. Refunds go to the original payment method.
    answer: Items can be returned within 30 days of delivery.

  - id: shipping-cost
    query: How much is shipping?
    passages:
      - id: shipping.md
        text: Standard shipping costs $5. Orders over $50 ship free. Express shipping costs $15.
    answer: Standard shipping costs $5, and orders over $50 ship free.

  - id: reset-password
    query: How do I reset my password?
    passages:
      - id: account.md
        text: To reset your password, choose "Forgot password" on the sign-in page. The reset link expires after one hour.
    answer: Choose "Forgot password" on the sign-in page. The reset link expires after one hour.

  - id: gift-cards
    query: Do you sell gift cards?
    passages:
      - id: shipping.md
        text: Standard shipping costs $5. Orders over $50 ship free. Express shipping costs $15.
    answerable: false # The passages do not say, so refusing is the right answer.
    answer: I don't know.
`;var workflows=__webpack_require__(50119);;const WORKFLOW=".github/workflows/faithgate.yml";const FORK_WORKFLOW=".github/workflows/faithgate-forks.yml";const FIRST_RUN={nothing:"Try it, with no key: faithgate run --judge offline",answers:'The cases have no answers. Set "variants" in faithgate.yml, or set ANTHROPIC_API_KEY, and try it: faithgate run',passages:'The cases have no passages. Add your pipeline under "variants" in faithgate.yml, and try it: faithgate run --judge offline'};function create(cwd,path,content){
if((0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd,path)))return`Kept    ${path}`;try{(0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(cwd,path)),{recursive:true});(0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(cwd,path),content,{flag:"wx"});return`Wrote   ${path}`}catch(error){throw new input_error.dz(`${path}: cannot write it (${(0,input_error.bD)(error)}). Fix that and run init again; it keeps what exists.`)}}function baseBranch(cwd){
const ask=(...question)=>(0,git.g)(cwd,question,process.env);const remote=ask("symbolic-ref","--short","refs/remotes/origin/HEAD")?.replace(/^origin\//,"");const usual=()=>["main","master"].find(name=>ask("rev-parse","--verify",`refs/heads/${name}`));return remote??usual()??ask("symbolic-ref","--short","HEAD")??"main"}async function goldenSet(cwd){const{best,others}=await discoverGoldenSet(cwd);if(!best){const path2=(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd,"golden/cases.\
yml"))?"golden/sample-cases.yml":"golden/cases.yml";const golden=[(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd,"golden"))?path2:"golden"];const docs=await discoverDocs(cwd);const offer=docs&&`The cases are only samples. With ANTHROPIC_API_KEY set, Claude can write real ones from your documents: run "faithgate generate ${docs} --cases 100", and then delete ${path2}.`;return{golden,lacks:"nothing",lines:[create(cwd,path2,GOLDEN_TEMPLATE)],offer}}const{path,cases,possibleAnswers}=best;
const lacksAnswers=cases.some(({answers})=>answers.size===0)?"answers":"nothing";const more=others.length>0?`; also found, and not used: ${(0,wording.XT)(others)}`:"";return{golden:[path],lacks:cases.some(({passages})=>!passages)?"passages":lacksAnswers,lines:[`Found   ${path} (${(0,wording.U9)(cases.length,"case")})${more}`,...possibleAnswers.map(each=>`Check   ${each}`)]}}function nextSteps(found,forks){const steps=[FIRST_RUN[found?.lacks??"nothing"],...found?.offer?[found.offer]:[],`In the wo\
rkflow, replace ${version.hr.replace(/@.*/,"")} with the repository that hosts faithgate for you.`,"Add ANTHROPIC_API_KEY to the repository's Actions secrets, so that Claude judges.",`Commit these files, and make "${forks?workflows.C:"faithgate"}" a required check.`];return steps.map((step,index)=>`${index+1}. ${step}`)}async function init(cwd,{forks=false}={}){const config=(0,config_file.u0)(cwd);const found=config===void 0?await goldenSet(cwd):void 0;const lines=[...found?[...found.lines,create(
cwd,"faithgate.yml",configTemplate(found))]:[`Kept    ${(0,external_node_path_.relative)(cwd,config??"")}`],create(cwd,WORKFLOW,(0,workflows.KZ)(baseBranch(cwd))),...forks?[create(cwd,FORK_WORKFLOW,workflows.GB)]:[],...(0,git.g)(cwd,["rev-parse","--show-prefix"],process.env)?["",`This is not the root of the repository. Move the workflow there, and give it this folder's faithgate.yml as "config".`]:[],"",...nextSteps(found,forks),...forks?[]:["",'If you take pull requests from forks, "faithgate i\
nit --forks" gives them a verdict and a comment.']];return`${lines.join("\n")}
`}}),50119:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{C:()=>FORK_STATUS,GB:()=>FORK_WORKFLOW_TEMPLATE,KZ:()=>workflowTemplate});var _version_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(311);const FORK_STATUS="faithgate/verdict";const UPLOAD_PAGE=`      # Unzipped, the page opens in the browser. The comment links to it.
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() }}
        with:
          path: .faithgate/report.html
          archive: false
          include-hidden-files: true
`;const workflowTemplate=branch=>`name: faithgate

on:
  pull_request:
  merge_group:
  # Runs on the base branch leave the report that pull requests are compared with, and a warm cache.
  push:
    branches: [${JSON.stringify(branch)}]
  # The Actions cache drops what is unused for seven days.
  schedule:
    - cron: "23 4 * * 1,4"
  workflow_dispatch:

permissions:
  actions: read # To check who saved the base, and to link to the uploaded page.
  contents: read
  pull-requests: write

concurrency:
  group: faithgate-\${{ github.ref }}
  cancel-in-progress: \${{ github.event_name == 'pull_request' }}

jobs:
  faithgate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # If a variant runs your pipeline, install its dependencies here.
      - uses: ${_version_js__WEBPACK_IMPORTED_MODULE_0__.hr}
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          # Without the secret, as on a fork, the weaker offline judge stands in and the comment says so.
          # Remove this line to make a missing key fail the job.
          on-missing-key: offline
          # Once faithgate.yml is merged, this keeps a pull request from loosening its own gate:
          # config-from: base
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() }}
        with:
          name: faithgate
          path: |
            .faithgate/report.*
            .faithgate/junit.xml
          include-hidden-files: true
${UPLOAD_PAGE}`;const FORK_WORKFLOW_TEMPLATE=`# A fork's run has no key and cannot comment. This workflow follows it, from the default branch: Claude judges the
# answers in its report, and the verdict is posted as a comment and as the commit status "${FORK_STATUS}".
# It has your secrets, so it must never check out or run the fork's code.
name: faithgate for forks

on:
  workflow_run:
    workflows: [faithgate]
    types: [completed]

permissions:
  actions: read
  contents: read
  pull-requests: write
  statuses: write

concurrency:
  group: faithgate-forks-\${{ github.event.workflow_run.head_repository.id }}-\${{ github.event.workflow_run.head_sha }}

jobs:
  # Dependabot's runs have no key either.
  fork:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      (github.event.workflow_run.head_repository.full_name != github.repository ||
      github.event.workflow_run.actor.login == 'dependabot[bot]')
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        # The next step tells the pull request when there is no report.
        continue-on-error: true
        with:
          name: faithgate
          path: \${{ runner.temp }}/fork
          run-id: \${{ github.event.workflow_run.id }}
          github-token: \${{ github.token }}
      - uses: ${_version_js__WEBPACK_IMPORTED_MODULE_0__.hr}
        with:
          post: \${{ runner.temp }}/fork/report.json
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          max-cost: 2 # US dollars, for each run of a fork.
${UPLOAD_PAGE}
  # Your own branches and the merge queue have been judged already. They get the same status, so that it can be required.
  own:
    if: >-
      (github.event.workflow_run.event == 'pull_request' || github.event.workflow_run.event == 'merge_group') &&
      github.event.workflow_run.head_repository.full_name == github.repository &&
      github.event.workflow_run.actor.login != 'dependabot[bot]' &&
      github.event.workflow_run.conclusion != 'cancelled'
    runs-on: ubuntu-latest
    steps:
      - run: gh api "repos/$GITHUB_REPOSITORY/statuses/$COMMIT" -f context=${FORK_STATUS} -f state="$STATE" -f target_url="$RUN"
        env:
          GH_TOKEN: \${{ github.token }}
          COMMIT: \${{ github.event.workflow_run.head_sha }}
          STATE: \${{ github.event.workflow_run.conclusion == 'success' && 'success' || 'failure' }}
          RUN: \${{ github.event.workflow_run.html_url }}
`})};
