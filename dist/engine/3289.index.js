'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var stdin_exports={};__export(stdin_exports,{id:()=>id,ids:()=>ids,modules:()=>modules});module.exports=__toCommonJS(stdin_exports);const id=3289;const ids=[3289];const modules={93289:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{init:()=>init});var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);var git=__webpack_require__(47500);var config_file=__webpack_require__(61374);var input_error=__webpack_require__(
10076);var wording=__webpack_require__(42179);var version=__webpack_require__(311);var dist=__webpack_require__(73382);var golden_load=__webpack_require__(18075);;const LIKELY_NAME=/golden|eval|test[-_]?(set|case|data)|dataset|ragas|promptfoo|queries|cases|(^|[^a-z])qa([^a-z]|$)/i;const IGNORED=["node_modules","dist","build","vendor","venv","target"].map(folder=>`**/${folder}/**`);const DEEPEST=4;const MOST_TRIED=40;const readiness=cases=>2*Number(cases.every(({passages})=>passages))+Number(cases.
every(({answers})=>answers.size>0));async function discoverGoldenSet(cwd){const load=async path=>{const{cases,problems,possibleAnswers}=await(0,golden_load.E)({golden:[path],fields:{},cwd,workspace:cwd});return problems.length===0?[{path,cases,possibleAnswers}]:[]};const[folder]=await load("golden");if(folder)return{best:folder,others:[]};const files=await(0,dist.glob)("**/*.{yml,yaml,json,jsonl,csv,tsv,xlsx,parquet}",{cwd,ignore:IGNORED,deep:DEEPEST,followSymbolicLinks:false});const likely=files.
filter(file=>LIKELY_NAME.test(file)).sort().slice(0,MOST_TRIED);const sets=(await Promise.all(likely.map(load))).flat();const[best,...others]=sets.sort((a,b)=>readiness(b.cases)-readiness(a.cases)||b.cases.length-a.cases.length);return{best,others:others.map(({path})=>path)}}const DOCS_FOLDERS="{docs,doc,documentation,kb,knowledge,knowledge-base,knowledge_base,content,corpus,help}";async function discoverDocs(cwd){const options={cwd,ignore:IGNORED,deep:2*DEEPEST,followSymbolicLinks:false};const files=await(0,
dist.glob)(`{,data/}${DOCS_FOLDERS}/**/*.{md,mdx,html,txt,pdf}`,options);const counts=new Map;for(const file of files.sort()){const folder=/^(data\/)?[^/]+/.exec(file)?.[0]??"";counts.set(folder,(counts.get(folder)??0)+1)}return[...counts].sort((a,b)=>b[1]-a[1])[0]?.[0]};const NOT_ENTERPRISE_SERVER=/(^|\.)github\.com\b|\.ghe\.com$|gitlab|bitbucket|azure\.com$|visualstudio\.com$|codeberg/i;function identifyHost(remote=""){const name=/^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?([\w-]+(?:\.[\w-]+)+)(?::|\/)/i.exec(
remote)?.[1];return name===void 0||NOT_ENTERPRISE_SERVER.test(name)?"github":"enterprise-server"}var templates=__webpack_require__(83814);var workflows=__webpack_require__(50119);;const WORKFLOW=".github/workflows/faithgate.yml";const FORK_WORKFLOW=".github/workflows/faithgate-forks.yml";const FIRST_RUN={nothing:"Try it, with no key: faithgate run --judge offline",answers:'The cases have no answers. Connect your assistant under "variants" in faithgate.yml, and try it: faithgate run --judge offli\
ne',passages:'The cases have no passages. Add your pipeline under "variants" in faithgate.yml, and try it: faithgate run --judge offline'};const ENTERPRISE_NOTE="The remote looks like GitHub Enterprise Server, so the workflow uses a self-hosted runner and the actions that work there.";function create(cwd,path,content){if((0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd,path)))return`Kept    ${path}`;try{(0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.
join)(cwd,path)),{recursive:true});(0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(cwd,path),content,{flag:"wx"});return`Wrote   ${path}`}catch(error){throw new input_error.dz(`${path}: cannot write it (${(0,input_error.bD)(error)}). Fix that and run init again; it keeps what exists.`)}}function baseBranch(cwd){const ask=(...question)=>(0,git.g)(cwd,question,process.env);const remote=ask("symbolic-ref","--short","refs/remotes/origin/HEAD")?.replace(/^origin\//,"");const usual=()=>[
"main","master"].find(name=>ask("rev-parse","--verify",`refs/heads/${name}`));return remote??usual()??ask("symbolic-ref","--short","HEAD")??"main"}async function goldenSet(cwd){const{best,others}=await discoverGoldenSet(cwd);if(!best){const path2=(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd,"golden/cases.yml"))?"golden/sample-cases.yml":"golden/cases.yml";const golden=[(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd,"golden"))?path2:"golden"];const docs=await discoverDocs(
cwd);const offer=docs&&`The cases are only samples. With ANTHROPIC_API_KEY set, Claude can write real ones from your documents: run "faithgate generate ${docs} --cases 100", and then delete ${path2}.`;return{golden,lacks:"nothing",lines:[create(cwd,path2,templates.b)],offer}}const{path,cases,possibleAnswers}=best;const lacksAnswers=cases.some(({answers})=>answers.size===0)?"answers":"nothing";const more=others.length>0?`; also found, and not used: ${(0,wording.XT)(others)}`:"";return{golden:[path],
lacks:cases.some(({passages})=>!passages)?"passages":lacksAnswers,lines:[`Found   ${path} (${(0,wording.U9)(cases.length,"case")})${more}`,...possibleAnswers.map(each=>`Check   ${each}`)]}}function nextSteps(found,forks){const steps=[FIRST_RUN[found?.lacks??"nothing"],...found?.offer?[found.offer]:[],`In the workflow, replace ${version.hr.replace(/@.*/,"")} with the repository that hosts faithgate for you.`,"Add ANTHROPIC_API_KEY to the repository's Actions secrets. The check fails without it.",
`Commit these files, and make "${forks?workflows.C:"faithgate"}" a required check.`];return steps.map((step,index)=>`${index+1}. ${step}`)}async function init(cwd,{forks=false}={}){const config=(0,config_file.u0)(cwd);const found=config===void 0?await goldenSet(cwd):void 0;const host=identifyHost((0,git.g)(cwd,["remote","get-url","origin"],process.env));const lines=[...found?[...found.lines,create(cwd,"faithgate.yml",(0,templates.X)(found))]:[`Kept    ${(0,external_node_path_.relative)(cwd,config??
"")}`],create(cwd,WORKFLOW,(0,workflows.KZ)(baseBranch(cwd),host)),...forks?[create(cwd,FORK_WORKFLOW,(0,workflows.aV)(host))]:[],...host==="enterprise-server"?["",ENTERPRISE_NOTE]:[],...(0,git.g)(cwd,["rev-parse","--show-prefix"],process.env)?["",`This is not the root of the repository. Move the workflow there, and give it this folder's faithgate.yml as "config".`]:[],"",...nextSteps(found,forks),...forks?[]:["",'If you take pull requests from forks, "faithgate init --forks" gives them a verdic\
t and a comment.']];return`${lines.join("\n")}
`}}),50119:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{C:()=>FORK_STATUS,KZ:()=>workflowTemplate,aV:()=>forkWorkflowTemplate});var _version_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(311);const FORK_STATUS="faithgate/verdict";const uploadReports=(version,more="")=>`      # On the base branch, this keeps the base after the Actions cache has dropped it.
      - uses: actions/upload-artifact@${version}
        if: \${{ !cancelled() }}
        with:
          name: faithgate
          path: |
            .faithgate/report.*
            .faithgate/junit.xml
          include-hidden-files: true
${more}`;const STEPS={github:{runner:"ubuntu-latest",checkout:"actions/checkout@v7",uploadReports:uploadReports("v7","          overwrite: true # Or a re-run leaves two.\n"),uploadPage:`      # Unzipped, the page opens in the browser. The comment links to it.
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() }}
        with:
          path: .faithgate/report.html
          archive: false
          include-hidden-files: true
          overwrite: true
`,downloadForkReport:`      - uses: actions/download-artifact@v8
        # The next step tells the pull request when there is no report.
        continue-on-error: true
        with:
          name: faithgate
          path: \${{ runner.temp }}/fork
          run-id: \${{ github.event.workflow_run.id }}
          github-token: \${{ github.token }}`},"enterprise-server":{runner:"self-hosted",checkout:"actions/checkout@v4",uploadReports:uploadReports("v3-node20"),uploadPage:"",downloadForkReport:`      # The runner needs GitHub's CLI.
      - run: gh run download "$RUN" --repo "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --name faithgate --dir "$RUNNER_TEMP/fork"
        # The next step tells the pull request when there is no report.
        continue-on-error: true
        env:
          RUN: \${{ github.event.workflow_run.id }}
          GH_ENTERPRISE_TOKEN: \${{ github.token }}`}};function workflowTemplate(branch,host){const steps=STEPS[host];return`name: faithgate

on:
  pull_request:
    # "edited" covers a change of base branch, and the last two cover the override label.
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
  # Runs on the base branch leave the report that pull requests are compared with, and a warm cache.
  push:
    branches: [${JSON.stringify(branch)}]
  workflow_dispatch:

permissions:
  actions: read # To find the base, and to link to the uploaded page.
  contents: read
  pull-requests: write

concurrency:
  group: faithgate-\${{ github.ref }}
  cancel-in-progress: \${{ github.event_name == 'pull_request' }}

jobs:
  faithgate:
    runs-on: ${steps.runner}
    steps:
      - uses: ${steps.checkout}
      # If a variant runs your pipeline, install its dependencies here.
      - uses: ${_version_js__WEBPACK_IMPORTED_MODULE_0__.hr}
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          # A pull request with this label may be merged although it is worse.
          override-label: worse-on-purpose
          # Once faithgate.yml is merged, this keeps a pull request from loosening its own gate:
          # config-from: base
${steps.uploadReports}${steps.uploadPage}`}function forkWorkflowTemplate(host){const steps=STEPS[host];return`# A fork's run has no key and cannot comment. This workflow follows it, from the default branch: Claude judges the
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
    runs-on: ${steps.runner}
    steps:
      - uses: ${steps.checkout}
${steps.downloadForkReport}
      - uses: ${_version_js__WEBPACK_IMPORTED_MODULE_0__.hr}
        with:
          post: \${{ runner.temp }}/fork/report.json
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          override-label: worse-on-purpose
          max-cost: 2 # US dollars, for each run of a fork.
${steps.uploadPage}
  # Your own branches and the merge queue have been judged already. They get the same status, so that it can be required.
  own:
    if: >-
      (github.event.workflow_run.event == 'pull_request' || github.event.workflow_run.event == 'merge_group') &&
      github.event.workflow_run.head_repository.full_name == github.repository &&
      github.event.workflow_run.actor.login != 'dependabot[bot]' &&
      github.event.workflow_run.conclusion != 'cancelled'
    runs-on: ${steps.runner}
    steps:
      - run: >-
          curl --fail --silent --show-error "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/statuses/$COMMIT"
          --header "Authorization: token $TOKEN"
          --data "{\\"context\\": \\"${FORK_STATUS}\\", \\"state\\": \\"$STATE\\", \\"target_url\\": \\"$RUN\\"}"
        env:
          TOKEN: \${{ github.token }}
          COMMIT: \${{ github.event.workflow_run.head_sha }}
          STATE: \${{ github.event.workflow_run.conclusion == 'success' && 'success' || 'failure' }}
          RUN: \${{ github.event.workflow_run.html_url }}
`}})};
