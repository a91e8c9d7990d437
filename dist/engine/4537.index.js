'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var stdin_exports={};__export(stdin_exports,{id:()=>id,ids:()=>ids,modules:()=>modules});module.exports=__toCommonJS(stdin_exports);const id=4537;const ids=[4537];const modules={64537:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{runPost:()=>runPost});var external_node_path_=__webpack_require__(76760);var out=__webpack_require__(37965);var access=__webpack_require__(50960);var decide=__webpack_require__(
65243);var gate_edits=__webpack_require__(10735);var plan=__webpack_require__(33750);var stored_answers=__webpack_require__(5780);var input_error=__webpack_require__(10076);var wording=__webpack_require__(42179);var base=__webpack_require__(84701);var gate_settings=__webpack_require__(11945);var external_node_fs_=__webpack_require__(73024);var external_node_util_=__webpack_require__(57975);var choose_variants=__webpack_require__(27781);var answers_variant=__webpack_require__(77638);var file_log=__webpack_require__(
53136);var limits=__webpack_require__(8813);var model_case=__webpack_require__(36141);var model_result=__webpack_require__(12960);var run=__webpack_require__(61166);;const PIN="With config-from: base in the first workflow, such an edit waits for the merge.";async function ownCases(settings,workspace){const{given,configured,golden,cwd}=settings;const isNamed=given.has("golden")||configured.has("golden");if(!isNamed&&!golden.some(path=>(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(
cwd,path))))return void 0;const{cases,problems}=await(0,plan._H)(settings,workspace);if(problems.length>0)throw new input_error.dz(problems);return cases}function headingsOf(claimed,own,settings){const theirs=new Map(claimed.variants.map(({name,source})=>[name,source]));const answers=new Map([...theirs.keys()].map(name=>[name,""]));const sample=claimed.cases.slice(0,1).map(each=>({...each,waive:void 0,answers,columns:[]}));const{variants,gated,problems}=(0,choose_variants.a)(settings,own??sample);
if(problems.length>0)throw new input_error.dz(problems);return variants.map(variant=>({name:variant.name,gated:gated.has(variant.name),source:!own&&theirs.get(variant.name)||(0,answers_variant.vz)(variant,settings.retriever!==void 0)}))}function whyNotTheVariant({source},theirs){if(!theirs)return`The fork's report lacks this variant. ${PIN}`;if(!theirs.ran)return"The fork's run had no key to get this variant's answers with.";return theirs.source.kind===source.kind?void 0:`The fork gets this vari\
ant's answers another way. ${PIN}`}function caseCheck(claimed,settings){const theirCases=(0,model_case.mK)(claimed.cases);const[ours,theirs]=[(0,run.W)(settings),claimed.selection];const isRemapped=["answer","answers","error"].some(field=>ours.fields?.[field]!==theirs.fields?.[field]);const isOtherSet=!(0,external_node_util_.isDeepStrictEqual)(ours.golden,theirs.golden);const asked=({query,history,vars})=>[query,history?.map(({content})=>content),vars];return(goldenCase,{source})=>{const their=theirCases.
get(goldenCase.id);if(their===goldenCase)return void 0;if(!their)return"The fork's run lacks this case. Update its branch, or remove the case on this one first.";if(!(0,external_node_util_.isDeepStrictEqual)(asked(their),asked(goldenCase))){return"The fork's run asked another question under this id. Update its branch, or add that as a new case."}const isReadElsewhere=source.kind==="recorded"&&(isRemapped||isOtherSet&&their.file!==goldenCase.file);return isReadElsewhere?`The fork reads its answer\
s from another file or column. ${PIN}`:void 0}}function believable(result,{retrieves},repeats){const strip=each=>retrieves?each:{...each,passages:void 0};if(!(0,model_result.Lo)(result))return strip(result);const samples=repeats>1&&result.samples.length===repeats?result.samples:[];return{...strip(result),samples:samples.map(strip)}}function whyTooLarge(goldenCase,result){try{for(const each of[result,...(0,model_result.Lo)(result)?result.samples:[]]){const passages=each.passages??result.passages??
goldenCase.passages;(0,limits.C)({...goldenCase,passages,answers:new Map([["",each.answer??result.answer??""]])})}return void 0}catch(error){if(error instanceof file_log.v)return`In the fork's report, ${error.message}`;throw error}}async function forkAnswers(claimed,settings,workspace){const loaded=await ownCases(settings,workspace);const own=loaded?.map(model_case.A_);const ownIds=new Set(own?.map(({id:id2})=>id2));const isSelected=({tags})=>settings.tags.length===0||tags.some(t=>settings.tags.
includes(t));const added=[...(0,model_case.mK)(claimed.cases).values()].filter(each=>!ownIds.has(each.id)&&isSelected(each));if(Math.max(added.length,1)*claimed.variants.length>limits.b.cases){throw new input_error.dz(`post: the fork's report adds more than ${(0,wording.U9)(limits.b.cases,"answer")}, which is the limit.`)}const cases=[...own??[],...added];if(cases.length===0)throw new input_error.dz("post: neither the default branch nor the fork's report has any cases.");const whyNotTheCase=caseCheck(
claimed,settings);const theirRuns=new Map(claimed.variants.map(each=>[each.name,each]));const runs=headingsOf(claimed,loaded,settings).map(heading=>{const theirs=theirRuns.get(heading.name);const whyNot=whyNotTheVariant(heading,theirs);if(whyNot&&!heading.gated)return{...heading,ran:false,cases:[]};const results=new Map(theirs?.cases.map(each=>[each.id,each]));const answerTo=goldenCase=>{const{id:id2}=goldenCase;const found=results.get(id2);const result=found&&believable(found,heading.source,settings.
repeats);const error=whyNot??whyNotTheCase(goldenCase,heading)??(result&&whyTooLarge(goldenCase,result));if(result&&!error)return result;return{id:id2,status:"error",score:null,answer:null,claims:[],error:error??"The report has no answer."}};return{...heading,ran:true,cases:cases.map(answerTo)}});return{own,added:added.map(({trace,...each})=>each),runs}};const NO_BUDGET="Claude judges a fork's answers only when max-cost is set, since anyone can open a pull request.";const NO_GOLDEN_SET="The defa\
ult branch has no golden set, so the cases and their passages are the fork's own.";const NO_COMMIT="The fork's report names no commit, so it may not come from a run of this one.";function judgingOf(settings,context){const isWritten=settings.given.has("on-missing-key")||settings.configured.has("on-missing-key");const policy=isWritten?settings["on-missing-key"]:"offline";const judging={...settings,"on-missing-key":policy,batch:false};const problems=(0,plan.Nt)([],settings);if(problems.length>0)throw new input_error.
dz(problems);if(settings.judge==="offline"||settings["max-cost"]!==null||!(0,access.m)(settings,context))return judging;if(policy!=="offline")throw new input_error.dz(`post: ${NO_BUDGET} Set it, or set on-missing-key to offline.`);return{...judging,judge:"offline"}}function doubtsAbout(claimed,facts,hasOwnCases){const ours={...facts,variants:facts.runs};const{loosened,changes}=(0,gate_edits.t)({...claimed,stand_in:true},ours);const edits=[...loosened,...changes].join("; ");const unanswered=facts.
runs.flatMap(({gated,cases})=>gated?cases.filter(({answer})=>answer===null):[]);const ids2=[...new Set(unanswered.map(({id:id2})=>id2))];return[...ids2.length>0?[`The fork's report has no usable answer for ${(0,wording.XT)(ids2)}.`]:[],...edits?[`This verdict uses the default branch's gate. The fork's run differed from it: ${edits}.`]:[],...hasOwnCases?[]:[NO_GOLDEN_SET],...claimed.origin.commit?[]:[NO_COMMIT]]}function restrictedTo(cases,facts){return{...facts,cases,runs:facts.runs.map(run2=>({
...run2,cases:run2.cases.slice(0,cases.length)}))}}async function judgeFork(claimed,trusted,outer){const settings=judgingOf(trusted,outer);const{own,added,runs}=await forkAnswers(claimed,settings,outer.workspace);const{cases,notes}=(0,gate_settings.Yx)([...own??[],...added],settings);const findBase=await(0,base.wp)(settings,outer);const judged=await(0,stored_answers.C)({cases,runs,measures:(0,gate_settings.d6)(settings,own??cases)},settings,outer);const isWithheld=settings.judge!==trusted.judge;
const facts={...judged,...isWithheld&&{stand_in:true},limits:(0,gate_settings.Af)(settings),selection:(0,run.W)(settings),repeats:settings.repeats,k:settings.k,origin:outer.origin,shard:null,cases};const doubts=doubtsAbout(claimed,facts,own!==void 0);const remarks=[...doubts,...isWithheld?[NO_BUDGET]:[],...notes];const context={...outer,cautions:[...outer.cautions??[],...doubts],notes:[...outer.notes??[],...remarks]};const report=await(0,base.Ep)(facts,findBase,settings,context);if(!own||added.length===
0||(0,decide.FO)(report)!==0)return report;const leftOut=`The fork adds ${(0,wording.U9)(added.length,"case")}, left out here because the gate must pass without them too.`;const alone={...restrictedTo(cases.slice(0,own.length),facts),usage:report.usage};const strict=await(0,base.Ep)({...alone,notes:[leftOut,...facts.notes]},findBase,settings,context);return strict.status==="passed"?{...report,usage:strict.usage}:strict}var parse=__webpack_require__(4196);var read_json=__webpack_require__(1317);var model_report=__webpack_require__(
55235);;const MOST_MEGABYTES=50;function parsed(file){try{return(0,read_json.J)(file)}catch{return void 0}}function readForkReport(path,cwd){const file=(0,external_node_path_.resolve)(cwd,path);const refuse=problem=>new input_error.dz(`post: ${path} ${problem}`);const entry=(0,external_node_fs_.lstatSync)(file,{throwIfNoEntry:false});if(!entry?.isFile()){throw refuse("is not there, or is not a plain file. The fork's run must get as far as a report, which takes on-missing-key: offline, and upload\
 it.")}if(entry.size>MOST_MEGABYTES*1e6){throw refuse(`is over ${MOST_MEGABYTES} MB, the limit for a fork's report. Split the set between several gates.`)}const json=parsed(file);if(!parse.tf(model_report.Qh,json)){throw refuse("is not a report that this faithgate can read. Use the same version in both workflows.")}const report=model_report.Qh.parse(json);if(report.shard||report.estimate||report.audit){throw refuse("is the report of a shard, a dry run or an audit. Give it that of the whole gate,\
 merged if need be.")}return report}var paths=__webpack_require__(67336);var base_config=__webpack_require__(13740);var workflows=__webpack_require__(50119);var local_context=__webpack_require__(50423);var headline=__webpack_require__(14512);var actions_cache=__webpack_require__(38334);var gate_identity=__webpack_require__(21250);var action_github=__webpack_require__(36339);var pull_request=__webpack_require__(11679);;const asDescription=text=>(0,wording.Kb)(text.replace(/[\ud800-\udfff]/g,""),139);
function commitStatusOf(report){const{title,why}=(0,headline.Pl)(report);const description=`${title}: ${why}`;if(report.status==="incomplete"||report.status==="skipped")return{state:"error",description};return{state:(0,decide.FO)(report)===0?"success":"failure",description}}async function isRedForAnother({octokit,repo},ref,link){const newestFirst=await octokit.paginate(octokit.rest.repos.listCommitStatusesForRef,{...repo,ref,per_page:100});const others=newestFirst.filter(({target_url})=>target_url!==
link&&target_url?.startsWith(link.replace(/#.*/,"#")));const latest=new Map(others.toReversed().map(({target_url,state})=>[target_url,state]));return[...latest.values()].some(state=>state!=="success")}async function setStatus(github,{event,inputs,runner,signal},{"comment-key":key},{state,description}){const{commit:sha=""}=event;const gate=(0,gate_identity.k)(key,inputs,process.env);const run2=(0,local_context.a)(process.env,sha).run_url;const signed=run2&&!key&&gate.name?`${run2}#${(0,actions_cache.
Vs)([gate.key,gate.subject])}`:void 0;const context=key?`${workflows.C} (${key})`:workflows.C;const status={sha,context,state,description:asDescription(description),target_url:signed??run2};if(signal.aborted)return;await github.ask(async api=>{if((await(0,pull_request._f)(api,event))?.head!==sha)return;if(signed&&state==="success"&&await isRedForAnother(api,sha,signed)){runner.warn(`Another gate has failed "${context}", so that is left standing. Give each gate its own comment-key.`)}else await api.
octokit.rest.repos.createCommitStatus({...api.repo,...status})}).catch(error=>{throw(0,action_github.NF)("set the commit status","statuses: write",error)})}var run_gate=__webpack_require__(89083);;async function findTarget(github,{event,runner},upstream){if((upstream.event??"pull_request")!=="pull_request"||upstream.conclusion==="cancelled"){runner.info("The run before this one was cancelled or was not for a pull request, so nothing is posted.");return void 0}const[only,...others]=await github.ask(
api=>(0,pull_request.ek)(api,upstream,event.commit)).catch(error=>{throw(0,action_github.NF)("find the pull request","pull-requests: write",error)});if(!only)runner.info("No open pull request is at this commit any more, so nothing is posted.");if(others.length===0)return only?.number;runner.warn("Several open pull requests are at this commit, so nothing is posted. Close all but one, and re-run this job.");return void 0}const judgeAndWrite=claimed=>async(settings,context)=>{const folder=(0,out.od)(
settings.out,settings.cwd);const deferred=claimed.notes.find(note=>note.startsWith(base_config.Cl));const notes=deferred===void 0?[]:[`The fork's run says: ${(0,wording.Kb)(deferred,600)}`];const report=await judgeFork(claimed,settings,{...context,notes,cautions:notes});(0,out.Li)(report,folder,context.env);return{report,folder}};function postNothing({runner}){runner.setOutputs({status:"skipped",passed:"false"});return 0}async function runPost(outer,settings,path){const{event,github,runner,workspace}=outer;
if(!event.upstream){throw new input_error.dz(`post works only on workflow_run, and this is ${event.name}. "faithgate init --forks" writes the workflow.`)}if(!github)throw new input_error.dz("post needs github-token, to find the pull request.");const pullRequest=await findTarget(github,outer,event.upstream);if(pullRequest===void 0)return postNothing(outer);if((0,paths.U)(workspace,(0,external_node_path_.resolve)(workspace,path))){runner.warn("The fork's artifact was unpacked in the checkout, wher\
e it can replace the config and the golden set. Download it to runner.temp.")}const step={...outer,event:{...event,pullRequest,baseBranch:event.ref.replace(/^refs\/heads\//,"")}};let report;try{const claimed=readForkReport(path,workspace);if(claimed.origin.commit&&claimed.origin.commit!==event.commit){runner.warn("The report is of another commit than the pull request's, so nothing is posted.");return postNothing(outer)}const quiet={...settings,annotations:false};report=await(0,run_gate.V)(step,quiet,
judgeAndWrite(claimed))}catch(error){const description="faithgate could not judge this run's report. The log says why.";await setStatus(github,step,settings,{state:"error",description}).catch(({message})=>runner.warn(message));throw error}await setStatus(github,step,settings,commitStatusOf(report));return(0,decide.FO)(report)}}),88286:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{P:()=>asUnnamed,p:()=>numbersByPlace});var _model_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
36141);function isNumbered(passages){const[,prefix,first]=/^(\D*)([01])$/.exec(passages[0]?.id??"")??[];return prefix!==void 0&&passages.every(({id:id2},place)=>id2===`${prefix}${Number(first)+place}`)}function numbersByPlace(replies){const lists=replies.flatMap(passages=>passages?.length?[passages]:[]);if(!lists.every(isNumbered))return false;const firsts=lists.flatMap(list=>list[0]??[]);const isOurNumbering=firsts.every(({id:id2})=>id2===(0,_model_case_js__WEBPACK_IMPORTED_MODULE_0__.d9)(0));const namesManyTexts=new Set(
firsts.map(({text})=>text)).size>new Set(firsts.map(({id:id2})=>id2)).size;return isOurNumbering||namesManyTexts}const asUnnamed=passages=>passages.map(passage=>({...passage,unnamed:true}))}),50119:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{C:()=>FORK_STATUS,GB:()=>FORK_WORKFLOW_TEMPLATE,KZ:()=>workflowTemplate});var _version_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(311);const FORK_STATUS="faithgate/verdict";const UPLOAD_PAGE=`\
      # Unzipped, the page opens in the browser. The comment links to it.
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
`}),5780:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{C:()=>judgeStoredAnswers,W:()=>answerReader});var _answers_pipeline_place_ids_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88286);var _model_result_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(12960);var _judge_plan_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(59630);const toCase=({waive,...stored})=>({...stored,waive:waive??void 0,answers:new Map,columns:[]});
const NO_ANSWER={ok:false,error:"The report has no answer for this case."};function answerReader({cases}){const stored=new Map(cases.map(each=>[each.id,each]));const isNumbered=(0,_answers_pipeline_place_ids_js__WEBPACK_IMPORTED_MODULE_0__.p)(cases.map(({passages})=>passages));return(id2,repeat)=>{const found=stored.get(id2);if(found?.answer==null)return found&&"error"in found?{ok:false,error:found.error}:NO_ANSWER;const sample="status"in found&&(0,_model_result_js__WEBPACK_IMPORTED_MODULE_1__.Lo)(
found)?found.samples[repeat]:void 0;const passages=sample?.passages??found.passages;const retrieved=passages&&isNumbered?(0,_answers_pipeline_place_ids_js__WEBPACK_IMPORTED_MODULE_0__.P)(passages):passages;return{ok:true,answer:sample?.answer??found.answer,retrieved,ms:null}}}async function judgeStoredAnswers({cases,runs,measures,known},settings,context){const ran=runs.filter(run=>run.ran);const readers=new Map(ran.map(run=>[run.name,answerReader(run)]));const answerer=async({goldenCase,variant,
repeat})=>readers.get(variant.name)?.(goldenCase.id,repeat)??NO_ANSWER;const job={cases:cases.map(toCase),variants:ran.map(({name})=>({kind:"recorded",name})),gated:new Set,measures,known,answerer};const judged=await(0,_judge_plan_js__WEBPACK_IMPORTED_MODULE_2__.t)(job,settings,context);const again=new Map(judged.runs.map(run=>[run.name,run]));return{...judged,runs:runs.map(({name,gated,source})=>({ran:false,cases:[],...again.get(name),name,gated,source}))}}})};
