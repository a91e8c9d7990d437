'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var stdin_exports={};__export(stdin_exports,{id:()=>id,ids:()=>ids,modules:()=>modules});module.exports=__toCommonJS(stdin_exports);const id=4537;const ids=[4537];const modules={64537:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{runPost:()=>runPost});var external_node_path_=__webpack_require__(76760);var access=__webpack_require__(21138);var decide=__webpack_require__(65243);var gate_edits=__webpack_require__(
12879);var judges=__webpack_require__(63293);var notice=__webpack_require__(76893);var run_variants=__webpack_require__(20831);var stages=__webpack_require__(97424);var stored_answers=__webpack_require__(5780);var input_error=__webpack_require__(10076);var wording=__webpack_require__(42179);var base=__webpack_require__(16406);var compare_and_decide=__webpack_require__(68009);var case_settings=__webpack_require__(64764);var job_gate=__webpack_require__(82204);var golden_set=__webpack_require__(67269);
var job_job=__webpack_require__(96089);var external_node_fs_=__webpack_require__(73024);var external_node_util_=__webpack_require__(57975);var answers_variant=__webpack_require__(77638);var fault=__webpack_require__(11428);var limits=__webpack_require__(97926);var model_case=__webpack_require__(36141);var grouped=__webpack_require__(50363);var model_result=__webpack_require__(86465);var job_variants=__webpack_require__(11896);;const PIN="With config-from: base in the first workflow, such an edit\
 waits for the merge.";async function ownCases(settings,workspace){const{given,configured,golden,cwd}=settings;const isNamed=given.has("golden")||configured.has("golden");if(!isNamed&&!golden.some(path=>(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd,path))))return void 0;const{cases,problems}=await(0,golden_set._H)(settings,workspace);if(problems.length>0)throw new input_error.dz(problems);return cases}function headingsOf(claimed,own,settings){const theirs=new Map(claimed.variants.
map(({name,source})=>[name,source]));const answers=new Map([...theirs.keys()].map(name=>[name,""]));const sample=claimed.cases.slice(0,1).map(each=>({...each,waive:void 0,answers,columns:[]}));const{variants,gated,problems}=(0,job_variants.a)(settings,own??sample);if(problems.length>0)throw new input_error.dz(problems);return variants.map(variant=>({name:variant.name,gated:gated.has(variant.name),source:!own&&theirs.get(variant.name)||(0,answers_variant.vz)(variant,settings.retriever!==void 0)}))}
function whyNotTheVariant({source},theirs){if(!theirs)return`The fork's report lacks this variant. ${PIN}`;if(!theirs.ran)return"The fork's run had no key to get this variant's answers with.";return theirs.source.kind===source.kind?void 0:`The fork gets this variant's answers another way. ${PIN}`}function caseCheck(claimed,settings){const theirCases=(0,grouped.R)(claimed.cases);const[ours,theirs]=[(0,golden_set.Wm)(settings),claimed.selection];const isRemapped=["answer","answers","error","module"].
some(field=>ours.fields?.[field]!==theirs.fields?.[field]);const isOtherSet=!(0,external_node_util_.isDeepStrictEqual)(ours.golden,theirs.golden);const asked=({query,history,vars})=>[query,history?.map(({content})=>content),vars];return(goldenCase,{source})=>{const their=theirCases.get(goldenCase.id);if(their===goldenCase)return void 0;if(!their)return"The fork's run lacks this case. Update its branch, or remove the case on this one first.";if(!(0,external_node_util_.isDeepStrictEqual)(asked(their),
asked(goldenCase))){return"The fork's run asked another question under this id. Update its branch, or add that as a new case."}const isReadElsewhere=source.kind==="recorded"&&(isRemapped||isOtherSet&&their.file!==goldenCase.file);return isReadElsewhere?`The fork reads its answers from another file or column. ${PIN}`:void 0}}function believable(result,{retrieves},repeats){const strip=each=>retrieves?each:{...each,passages:void 0};if(!(0,model_result.Lo)(result))return strip(result);const samples=repeats>
1&&result.samples.length===repeats?result.samples:[];return{...strip(result),samples:samples.map(strip)}}function whyTooLarge(goldenCase,result){try{for(const each of[result,...(0,model_result.Lo)(result)?result.samples:[]]){const passages=each.passages??result.passages??goldenCase.passages;(0,limits.C1)({...goldenCase,passages,answers:new Map([["",each.answer??result.answer??""]])})}return void 0}catch(error){if(error instanceof fault.H)return`In the fork's report, ${error.message}`;throw error}}
async function forkAnswers(claimed,settings,workspace){const loaded=await ownCases(settings,workspace);const own=loaded?.map(model_case.A_);const ownIds=new Set(own?.map(({id:id2})=>id2));const isSelected=({tags})=>settings.tags.length===0||tags.some(t=>settings.tags.includes(t));const added=[...(0,grouped.R)(claimed.cases).values()].filter(each=>!ownIds.has(each.id)&&isSelected(each));if(Math.max(added.length,1)*claimed.variants.length>limits.b1.cases){throw new input_error.dz(`post: the fork's\
 report adds more than ${(0,wording.U9)(limits.b1.cases,"answer")}, which is the limit.`)}const cases=[...own??[],...added];if(cases.length===0)throw new input_error.dz("post: neither the default branch nor the fork's report has any cases.");const whyNotTheCase=caseCheck(claimed,settings);const theirRuns=new Map(claimed.variants.map(each=>[each.name,each]));const runs=headingsOf(claimed,loaded,settings).map(heading=>{const theirs=theirRuns.get(heading.name);const whyNot=whyNotTheVariant(heading,
theirs);if(whyNot&&!heading.gated)return{...heading,ran:false,cases:[]};const results=(0,grouped.R)(theirs?.cases);const answerTo=goldenCase=>{const{id:id2}=goldenCase;const found=results.get(id2);const result=found&&believable(found,heading.source,settings.repeats);const error=whyNot??whyNotTheCase(goldenCase,heading)??(result&&whyTooLarge(goldenCase,result));if(result&&!error)return result;return{id:id2,status:"error",score:null,answer:null,claims:[],error:error??"The report has no answer."}};
return{...heading,ran:true,cases:cases.map(answerTo)}});return{own,added:added.map(({trace,rules,...each})=>each),runs}};const NO_BUDGET="Claude judges a fork's answers only when max-cost is set, since anyone can open a pull request.";const NO_GOLDEN_SET="The default branch has no golden set, so the cases and their passages are the fork's own.";const NO_COMMIT="The fork's report names no commit, so it may not come from a run of this one.";function forkJob(settings,measures,context){const problems=(0,
job_job.Nt)((0,job_job.Wh)(settings),settings);if(problems.length>0)throw new input_error.dz(problems);const usual=(0,job_job.Zw)(settings,{variants:[],measures},context);const job={...usual,claude:{...usual.claude,batch:false}};const isUnbounded=judges.Ro[settings.judge].usesClaude&&settings["max-cost"]===null;if(!isUnbounded||!(0,access.m)(settings,context))return job;if(typeof job.withoutKey==="string")throw new input_error.dz(`post: ${NO_BUDGET} Set it, or set on-missing-key to offline.`);return{
...job,judge:job.withoutKey.standIn}}function doubtsAbout(claimed,data,hasOwnCases){const ours={...data,variants:data.runs};const{loosened,changes}=(0,gate_edits.t)({...claimed,stand_in:true},ours);const edits=[...loosened,...changes].join("; ");const unanswered=data.runs.flatMap(({gated,cases})=>gated?cases.filter(({answer})=>answer===null):[]);const ids2=[...new Set(unanswered.map(({id:id2})=>id2))];return[...ids2.length>0?[`The fork's report has no usable answer for ${(0,wording.XT)(ids2)}.`]:
[],...edits?[`This verdict uses the default branch's gate. The fork's run differed from it: ${edits}.`]:[],...hasOwnCases?[]:[NO_GOLDEN_SET],...claimed.origin.commit?[]:[NO_COMMIT]]}function restrictedTo(cases,data){return{...data,cases,runs:data.runs.map(run=>({...run,cases:run.cases.slice(0,cases.length)}))}}async function judgeFork(claimed,settings,context){const{own,added,runs}=await forkAnswers(claimed,settings,context.workspace);const cases=(0,case_settings.KA)([...own??[],...added],settings);
const job=forkJob(settings,(0,job_gate.d6)(settings,own??cases),context);const isWithheld=job.judge.kind!==settings.judge;const findBase=await(0,base.w)(settings,context);const limits2=(0,job_gate.Af)(settings);const gate=(0,job_gate.Rv)("golden",limits2,settings,context);return(0,stages.u)(job,context,async stages2=>{const ran=runs.filter(run=>run.ran);const asked=cases.map(stored_answers.IX);const variants=ran.map(({name})=>({kind:"recorded",name}));const stored=(0,stored_answers.mE)(asked,ran,
job.repeats);const judged=await(0,run_variants.g)({cases:asked,variants,gated:new Set,stored},stages2);const again=new Map(judged.runs.map(run=>[run.name,run]));const data={...judged,...stages2.account(),...isWithheld&&{stand_in:true},runs:runs.map(({name,gated,source})=>({ran:false,cases:[],...again.get(name),name,gated,source})),limits:limits2,selection:(0,golden_set.Wm)(settings),origin:context.origin,shard:null,cases};const remarks=[...doubtsAbout(claimed,data,own!==void 0).map(doubt=>(0,notice.
lm)("caution","fork",doubt)),...isWithheld?[(0,notice.lm)("caution","stand-in",`${NO_BUDGET} The offline judge stood in.`)]:[],...(0,case_settings.KJ)(cases,settings)];const decideOn=(some,first=[])=>(0,compare_and_decide.X)({...some,notices:[...remarks,...first,...judged.notices]},{gate,findBase,stages:stages2},context);const report=await decideOn(data);if(!own||added.length===0||(0,decide.FO)(report)!==0)return report;const leftOut=`The fork adds ${(0,wording.U9)(added.length,"case")}, left ou\
t here because the gate must pass without them too.`;const strict=await decideOn(restrictedTo(cases.slice(0,own.length),data),(0,notice.Q2)("added-left-out",[leftOut]));return strict.status==="passed"?{...report,usage:strict.usage}:strict})}var parse=__webpack_require__(4196);var read_json=__webpack_require__(1317);var model_report=__webpack_require__(55235);var shared_history=__webpack_require__(83977);;const MOST_MEGABYTES=50;const MOST_MILLIONS_OF_TURNS=2;function parsed(file){try{return(0,read_json.
J)(file)}catch{return void 0}}function readForkReport(path,cwd){const file=(0,external_node_path_.resolve)(cwd,path);const refuse=problem=>new input_error.dz(`post: ${path} ${problem}`);const entry=(0,external_node_fs_.lstatSync)(file,{throwIfNoEntry:false});if(!entry?.isFile()){throw refuse("is not there, or is not a plain file. The fork's run must get as far as a report, and upload it: see its log.")}if(entry.size>MOST_MEGABYTES*1e6){throw refuse(`is over ${MOST_MEGABYTES} MB, the limit for a \
fork's report. Split the set between several gates.`)}const json=parsed(file);if(!parse.tf(model_report.Q,json)){throw refuse("is not a report that this faithgate can read. Use the same version in both workflows.")}const report=model_report.Q.parse(json);if(report.shard||report.estimate||report.audit){throw refuse("is the report of a shard, a dry run or an audit. Give it that of the whole gate, merged if need be.")}if((0,shared_history.kL)(report.cases)>MOST_MILLIONS_OF_TURNS*1e6){throw refuse(`\
has over ${MOST_MILLIONS_OF_TURNS} million turns of history, the limit for a fork's report. Split its conversations.`)}return{...report,cases:(0,shared_history.Ap)(report.cases)}}var paths=__webpack_require__(67336);var workflows=__webpack_require__(50119);var local_context=__webpack_require__(50423);var headline=__webpack_require__(14512);var actions_cache=__webpack_require__(38334);var gate_identity=__webpack_require__(21250);var action_github=__webpack_require__(36339);var pull_request=__webpack_require__(
11679);;const asDescription=text=>(0,wording.Kb)(text.replace(/[\ud800-\udfff]/g,""),139);function toCommitStatus(report){const{title,why}=(0,headline.Pl)(report);const description=`${title}: ${why}`;if(report.overridden!==void 0)return{state:"success",description};if(report.status==="incomplete"||report.status==="skipped")return{state:"error",description};return{state:(0,decide.FO)(report)===0?"success":"failure",description}}async function isRedForAnother({octokit,repo},ref,link){const newestFirst=await octokit.
paginate(octokit.rest.repos.listCommitStatusesForRef,{...repo,ref,per_page:100});const others=newestFirst.filter(({target_url})=>target_url!==link&&target_url?.startsWith(link.replace(/#.*/,"#")));const latest=new Map(others.toReversed().map(({target_url,state})=>[target_url,state]));return[...latest.values()].some(state=>state!=="success")}async function setStatus(github,{event,inputs,runner,signal},{"comment-key":key},{state,description}){const{commit:sha=""}=event;const gate=(0,gate_identity.
k)(key,inputs,process.env);const run=(0,local_context.a)(process.env,sha).run_url;const signed=run&&!key&&gate.name?`${run}#${(0,actions_cache.Vs)([gate.key,gate.subject])}`:void 0;const context=key?`${workflows.C} (${key})`:workflows.C;const status={sha,context,state,description:asDescription(description),target_url:signed??run};if(signal.aborted)return;await github.ask(async api=>{if((await(0,pull_request._f)(api,event))?.head!==sha)return;if(signed&&state==="success"&&await isRedForAnother(api,
sha,signed)){runner.warn(`Another gate has failed "${context}", so that is left standing. Give each gate its own comment-key.`)}else await api.octokit.rest.repos.createCommitStatus({...api.repo,...status})}).catch(error=>{throw(0,action_github.NF)("set the commit status","statuses: write",error)})}var run_gate=__webpack_require__(87945);;async function findTarget(github,{event,runner},upstream){if((upstream.event??"pull_request")!=="pull_request"||upstream.conclusion==="cancelled"){runner.info("\
The run before this one was cancelled or was not for a pull request, so nothing is posted.");return void 0}const[only,...others]=await github.ask(api=>(0,pull_request.ek)(api,upstream,event.commit)).catch(error=>{throw(0,action_github.NF)("find the pull request","pull-requests: write",error)});if(!only)runner.info("No open pull request is at this commit any more, so nothing is posted.");if(others.length===0)return only?.number;runner.warn("Several open pull requests are at this commit, so nothin\
g is posted. Close all but one, and re-run this job.");return void 0}const judging=claimed=>(settings,context)=>{const deferred=claimed.notices.find(({code})=>code==="deferred");const notices=deferred&&[(0,notice.lm)("caution","deferred",`The fork's run says: ${(0,wording.Kb)(deferred.message,600)}`)];return judgeFork(claimed,settings,{...context,notices})};function postNothing({runner}){runner.setOutputs({status:"skipped",passed:"false"});return 0}async function runPost(outer,settings,path){const{
event,github,runner,workspace}=outer;if(!event.upstream){throw new input_error.dz(`post works only on workflow_run, and this is ${event.name}. "faithgate init --forks" writes the workflow.`)}if(!github)throw new input_error.dz("post needs github-token, to find the pull request.");const pullRequest=await findTarget(github,outer,event.upstream);if(pullRequest===void 0)return postNothing(outer);const base2={baseBranch:event.ref.replace(/^refs\/heads\//,""),baseCommit:process.env.GITHUB_SHA};const step={
...outer,event:{...event,pullRequest,...base2}};let report;try{if((0,paths.U)(workspace,(0,external_node_path_.resolve)(workspace,path))){throw new input_error.dz(`post: the fork's artifact is in the checkout, where it can replace the config and the golden set. Download it to \${{ runner.temp }}.`)}const claimed=readForkReport(path,workspace);if(claimed.origin.commit&&claimed.origin.commit!==event.commit){runner.warn("The report is of another commit than the pull request's, so nothing is posted.");
return postNothing(outer)}const quiet={...settings,annotations:false,trend:"off"};report=await(0,run_gate.s)(step,quiet,judging(claimed))}catch(error){const description="faithgate could not judge this run's report. The log says why.";await setStatus(github,step,settings,{state:"error",description}).catch(({message})=>runner.warn(message));throw error}await setStatus(github,step,settings,toCommitStatus(report));return(0,decide.FO)(report)}}),50119:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C:()=>FORK_STATUS,KZ:()=>workflowTemplate,aV:()=>forkWorkflowTemplate});var _version_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(311);const FORK_STATUS="faithgate/verdict";const uploadReports=(version,more="")=>`      # On the base branch, this keeps the base after the Actions cache has dropped it.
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
