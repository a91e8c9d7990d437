export const id=164;export const ids=[164];export const modules={87164:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{initCommand:()=>initCommand});var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);var input_error=__webpack_require__(52203);var log=__webpack_require__(20506);var wording=__webpack_require__(89280);var local_context=__webpack_require__(
16632);var config_file=__webpack_require__(61374);var output=__webpack_require__(96657);var dist=__webpack_require__(73382);var golden_load=__webpack_require__(62953);;const LIKELY_NAME=/golden|eval|test[-_]?(set|case|data)|dataset|ragas|promptfoo|queries|cases|(^|[^a-z])qa([^a-z]|$)/i;const IGNORED=["node_modules","dist","build","vendor","venv","target"].map(folder=>`**/${folder}/**`);const DEEPEST=4;const MOST_TRIED=40;const readiness=cases=>2*Number(cases.every(({passages})=>passages))+Number(
cases.every(({answers})=>answers.size>0));async function discoverGoldenSet(cwd){const load=async path=>{const{cases,problems}=await(0,golden_load.E)({golden:[path],fields:{},cwd,workspace:cwd});return problems.length===0?[{path,cases}]:[]};const[folder]=await load("golden");if(folder)return{best:folder,others:[]};const files=await(0,dist.glob)("**/*.{yml,yaml,json,jsonl,csv,tsv}",{cwd,ignore:IGNORED,deep:DEEPEST,followSymbolicLinks:false});const likely=files.filter(file=>LIKELY_NAME.test(file)).
sort().slice(0,MOST_TRIED);const sets=(await Promise.all(likely.map(load))).flat();const[best,...others]=sets.sort((a,b)=>readiness(b.cases)-readiness(a.cases)||b.cases.length-a.cases.length);return{best,others:others.map(({path})=>path)}}var version=__webpack_require__(311);;const quoted=text=>/^[a-z][\w./-]*$/i.test(text)?text:JSON.stringify(text);const STARTING_POINT={nothing:'Until you set "variants", the answers recorded in the golden set are judged.',answers:'The cases have no answers, so \
until you set "variants", Claude answers with a built-in prompt.',passages:"The cases have no passages, so nothing can run until you set a pipeline or a retriever."};const configTemplate=({golden,lacks})=>`# yaml-language-server: $schema=${version.hc}/config.json

golden:
${golden.map(path=>`  - ${quoted(path)}`).join("\n")}

# ${STARTING_POINT[lacks]}
# To gate what a pull request really changes, plug in your own system or prompt:
#
# variants:
#   # Reads {"id", "query", "k"} as JSON Lines; prints {"id", "answer", "passages"} for each.
#   - name: app
#     command: python eval/pipeline.py
#   # A file with {{query}} and {{context}} in it; Claude answers with it.
#   - name: support-prompt
#     prompt: prompts/answer.md

# The least mean score, and the least score of any one answer. A score is the share of claims that the passages support.
threshold: 0.85
min-case-score: 0.7

# Fail on a significant drop against the base branch. Turn this on once the workflow has run there.
# max-regression: 0.02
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
      - uses: ${version.hr}
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          # Without the secret, as on a fork, the weaker offline judge stands in and the comment says so.
          # Remove this line to make a missing key fail the job.
          on-missing-key: offline
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() }}
        with:
          name: faithgate
          path: |
            .faithgate/report.*
            .faithgate/junit.xml
          include-hidden-files: true
`;;const WORKFLOW=".github/workflows/faithgate.yml";const FIRST_RUN={nothing:"Try it, with no key: faithgate run --judge offline",answers:'The cases have no answers. Set "variants" in faithgate.yml, or set ANTHROPIC_API_KEY, and try it: faithgate run',passages:'The cases have no passages. Add your pipeline under "variants" in faithgate.yml, and try it: faithgate run --judge offline'};function create(cwd,path,content){if((0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd,path)))return`\
Kept    ${path}`;try{(0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(cwd,path)),{recursive:true});(0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(cwd,path),content,{flag:"wx"});return`Wrote   ${path}`}catch(error){throw new input_error.dz(`${path}: cannot write it (${(0,input_error.bD)(error)}). Fix that and run init again; it keeps what exists.`)}}function baseBranch(cwd){const ask=(...question)=>(0,local_context.gG)(cwd,question,process.
env);const remote=ask("symbolic-ref","--short","refs/remotes/origin/HEAD")?.replace(/^origin\//,"");const usual=()=>["main","master"].find(name=>ask("rev-parse","--verify",`refs/heads/${name}`));return remote??usual()??ask("symbolic-ref","--short","HEAD")??"main"}async function goldenSet(cwd){const{best,others}=await discoverGoldenSet(cwd);if(!best){const path2=(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd,"golden/cases.yml"))?"golden/sample-cases.yml":"golden/cases.yml";const golden=[
(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd,"golden"))?path2:"golden"];return{golden,lacks:"nothing",lines:[create(cwd,path2,GOLDEN_TEMPLATE)]}}const{path,cases}=best;const lacksAnswers=cases.some(({answers})=>answers.size===0)?"answers":"nothing";const more=others.length>0?`; also found, and not used: ${(0,wording.XT)(others)}`:"";return{golden:[path],lacks:cases.some(({passages})=>!passages)?"passages":lacksAnswers,lines:[`Found   ${path} (${(0,wording.U9)(cases.length,"c\
ase")})${more}`]}}async function initCommand(cwd){const config=(0,config_file.u)(cwd);const found=config===void 0?await goldenSet(cwd):void 0;const lines=[...found?[...found.lines,create(cwd,"faithgate.yml",configTemplate(found))]:[`Kept    ${(0,external_node_path_.relative)(cwd,config??"")}`],create(cwd,WORKFLOW,workflowTemplate(baseBranch(cwd))),...(0,local_context.gG)(cwd,["rev-parse","--show-prefix"],process.env)?["",`This is not the root of the repository. Move the workflow there, and give \
it this folder's faithgate.yml as "config".`]:[],"",`1. ${FIRST_RUN[found?.lacks??"nothing"]}`,"2. Add ANTHROPIC_API_KEY to the repository's Actions secrets, so that Claude judges.",'3. Commit these files, and make "faithgate" a required check.'];(0,output.yy)((0,log.s)(`${lines.join("\n")}
`));return 0}})};
