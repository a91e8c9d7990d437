import * as z from 'zod';

/** Text, or an object with a text. Any other fields of it, such as a title, are evidence too. */
export type MappedPassage = string | {
	id?: string | number;
	text: string;
	[field: string]: unknown;
};
export interface MappedTurn {
	role: "user" | "assistant" | "system";
	content: string;
	passages?: readonly MappedPassage[];
}
/** What a module makes of an endpoint's reply. */
export interface MappedReply {
	answer?: string;
	/** An empty list means that nothing was retrieved. */
	passages?: readonly MappedPassage[];
	/** Why the system gave no answer. */
	error?: string;
}
/** What a module makes of a row or a trace. It may have any other field of a golden case too. */
export interface MappedCase extends MappedReply {
	query: string;
	id?: string | number;
	history?: readonly MappedTurn[];
	[field: string]: unknown;
}
type MaybePromise<Result> = Result | PromiseLike<Result>;
/** For `fields` on a golden file or a log. A list gives several cases, and null leaves the row out. */
export type RowMapper<Row = Record<string, unknown>> = (row: Row) => MaybePromise<MappedCase | MappedCase[] | null>;
/** One step of a trace, in the same shape whichever tool exported it. */
export interface TraceSpan {
	id: string | null;
	parent: string | null;
	name: string | null;
	/** An `aside` is a guardrail, an evaluator or an embedding. A `trace` is a tool's record of the whole trace. */
	kind: "llm" | "retriever" | "reranker" | "tool" | "aside" | "trace" | "row" | "other";
	/** ISO 8601, in UTC. */
	start: string | null;
	end: string | null;
	/** Parsed, where it was JSON text. */
	input: unknown;
	output: unknown;
	/** By name, for OpenTelemetry. For any other tool, the fields of its record. */
	attributes: Record<string, unknown>;
	/** The span as it was exported. */
	record: Record<string, unknown>;
}
/** For `fields` in an audit of spans. It gets all the spans of one trace, and null skips the trace. */
export type TraceMapper = (spans: TraceSpan[]) => MaybePromise<MappedCase | MappedCase[] | null>;
/** For `reply`. It gets the parsed reply, or a stream's events as a list. */
export type ReplyMapper<Reply = unknown> = (reply: Reply) => MaybePromise<MappedReply>;
declare const reportSchema: z.ZodObject<{
	version: z.ZodLiteral<1>;
	name: z.ZodOptional<z.ZodString>;
	status: z.ZodEnum<{
		failed: "failed";
		skipped: "skipped";
		incomplete: "incomplete";
		passed: "passed";
	}>;
	reasons: z.ZodArray<z.ZodString>;
	cautions: z.ZodOptional<z.ZodArray<z.ZodString>>;
	overridden: z.ZodOptional<z.ZodString>;
	notes: z.ZodArray<z.ZodString>;
	notices: z.ZodDefault<z.ZodArray<z.ZodObject<{
		level: z.ZodEnum<{
			failed: "failed";
			skipped: "skipped";
			remark: "remark";
			incomplete: "incomplete";
			caution: "caution";
			note: "note";
		}>;
		code: z.ZodString;
		message: z.ZodString;
	}, z.core.$strip>>>;
	stopped: z.ZodNullable<z.ZodString>;
	judge: z.ZodObject<{
		kind: z.ZodEnum<{
			claude: "claude";
			offline: "offline";
		}>;
		model: z.ZodNullable<z.ZodString>;
		rubric: z.ZodString;
		thinking: z.ZodBoolean;
	}, z.core.$strip>;
	measures: z.ZodOptional<z.ZodRecord<z.ZodEnum<{
		relevance: "relevance";
		completeness: "completeness";
		citations: "citations";
		severity: "severity";
	}> & z.core.$partial, z.ZodObject<{
		model: z.ZodNullable<z.ZodString>;
		rubric: z.ZodString;
	}, z.core.$strip>>>;
	stand_in: z.ZodOptional<z.ZodBoolean>;
	limits: z.ZodObject<{
		"max-latency": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
		"max-error-rate": z.ZodDefault<z.ZodNumber>;
		"max-regression": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
		"max-newly-flawed": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
		"max-claim-drop": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
		refusals: z.ZodDefault<z.ZodEnum<{
			zero: "zero";
			exclude: "exclude";
		}>>;
		"on-missing-base": z.ZodDefault<z.ZodEnum<{
			fail: "fail";
			warn: "warn";
		}>>;
		"warn-only": z.ZodDefault<z.ZodBoolean>;
		"min-relevance": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
		"min-completeness": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
		"min-citation-accuracy": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
		threshold: z.ZodDefault<z.ZodNumber>;
		"min-case-score": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
		"max-hallucination-rate": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
		"max-refusal-rate": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
		"min-recall": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
		policy: z.ZodDefault<z.ZodEnum<{
			threshold: "threshold";
			"no-worse": "no-worse";
		}>>;
		flaws: z.ZodDefault<z.ZodEnum<{
			any: "any";
			serious: "serious";
		}>>;
	}, z.core.$strip>;
	checks: z.ZodArray<z.ZodObject<{
		variant: z.ZodString;
		limit: z.ZodString;
		measure: z.ZodOptional<z.ZodString>;
		outcome: z.ZodEnum<{
			failed: "failed";
			incomplete: "incomplete";
			passed: "passed";
		}>;
		message: z.ZodString;
		cases: z.ZodArray<z.ZodString>;
	}, z.core.$strip>>;
	selection: z.ZodObject<{
		golden: z.ZodArray<z.ZodString>;
		tags: z.ZodArray<z.ZodString>;
		fields: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
	}, z.core.$strip>;
	repeats: z.ZodInt;
	k: z.ZodInt;
	origin: z.ZodObject<{
		commit: z.ZodNullable<z.ZodString>;
		repository_url: z.ZodNullable<z.ZodString>;
		run_url: z.ZodNullable<z.ZodString>;
		gate: z.ZodOptional<z.ZodObject<{
			id: z.ZodString;
			leg: z.ZodString;
		}, z.core.$strip>>;
	}, z.core.$strip>;
	usage: z.ZodObject<{
		requests: z.ZodInt;
		cached: z.ZodInt;
		input_tokens: z.ZodInt;
		output_tokens: z.ZodInt;
		cache_write_tokens: z.ZodInt;
		cache_read_tokens: z.ZodInt;
		cost_usd: z.ZodNullable<z.ZodNumber>;
		saved_tokens: z.ZodInt;
		saved_usd: z.ZodNullable<z.ZodNumber>;
	}, z.core.$strip>;
	estimate: z.ZodNullable<z.ZodObject<{
		requests: z.ZodInt;
		cached: z.ZodInt;
		cost_usd: z.ZodNullable<z.ZodNumber>;
		answers: z.ZodOptional<z.ZodInt>;
	}, z.core.$strip>>;
	shard: z.ZodNullable<z.ZodObject<{
		index: z.ZodInt;
		count: z.ZodInt;
		fingerprint: z.ZodString;
		total: z.ZodInt;
		positions: z.ZodArray<z.ZodInt>;
	}, z.core.$strip>>;
	base: z.ZodNullable<z.ZodDiscriminatedUnion<[
		z.ZodObject<{
			ungated: z.ZodOptional<z.ZodOptional<z.ZodArray<z.ZodString>>>;
			removed: z.ZodOptional<z.ZodArray<z.ZodString>>;
			loosened: z.ZodOptional<z.ZodArray<z.ZodString>>;
			changes: z.ZodOptional<z.ZodOptional<z.ZodArray<z.ZodString>>>;
			status: z.ZodLiteral<"missing">;
			reason: z.ZodString;
			code: z.ZodOptional<z.ZodEnum<{
				"new-gate": "new-gate";
				"own-branch": "own-branch";
			}>>;
		}, z.core.$strip>,
		z.ZodObject<{
			ungated: z.ZodOptional<z.ZodArray<z.ZodString>>;
			removed: z.ZodArray<z.ZodString>;
			loosened: z.ZodArray<z.ZodString>;
			changes: z.ZodOptional<z.ZodArray<z.ZodString>>;
			status: z.ZodLiteral<"compared">;
			commit: z.ZodNullable<z.ZodString>;
			added: z.ZodArray<z.ZodString>;
			rejudged: z.ZodOptional<z.ZodBoolean>;
		}, z.core.$strip>
	], "status">>;
	best_variant: z.ZodNullable<z.ZodString>;
	ranking: z.ZodOptional<z.ZodObject<{
		leader: z.ZodString;
		level: z.ZodArray<z.ZodString>;
		behind: z.ZodArray<z.ZodString>;
		says_more: z.ZodArray<z.ZodString>;
	}, z.core.$strip>>;
	audit: z.ZodOptional<z.ZodObject<{
		traces: z.ZodInt;
		examined: z.ZodOptional<z.ZodInt>;
		judged: z.ZodInt;
		since: z.ZodNullable<z.ZodString>;
		until: z.ZodNullable<z.ZodString>;
		counts: z.ZodEnum<{
			any: "any";
			serious: "serious";
		}>;
		estimate: z.ZodNullable<z.ZodObject<{
			answers: z.ZodInt;
			flawed: z.ZodInt;
			rate: z.ZodNumber;
			interval: z.ZodTuple<[
				z.ZodNumber,
				z.ZodNumber
			], null>;
		}, z.core.$strip>>;
		refused: z.ZodInt;
		figures: z.ZodOptional<z.ZodArray<z.ZodObject<{
			value: z.ZodNumber;
			of: z.ZodInt;
			interval: z.ZodTuple<[
				z.ZodNumber,
				z.ZodNumber
			], null>;
			figure: z.ZodString;
			title: z.ZodString;
			noun: z.ZodString;
			better: z.ZodEnum<{
				higher: "higher";
				lower: "lower";
			}>;
		}, z.core.$strip>>>;
		gaps: z.ZodOptional<z.ZodArray<z.ZodObject<{
			title: z.ZodString;
			cause: z.ZodNullable<z.ZodEnum<{
				missing: "missing";
				mishandled: "mishandled";
				"off-topic": "off-topic";
			}>>;
			share: z.ZodNumber;
			interval: z.ZodTuple<[
				z.ZodNumber,
				z.ZodNumber
			], null>;
			of: z.ZodInt;
			refused: z.ZodInt;
			flawed: z.ZodInt;
			examples: z.ZodArray<z.ZodObject<{
				id: z.ZodString;
				query: z.ZodString;
				url: z.ZodOptional<z.ZodString>;
			}, z.core.$strip>>;
			cases: z.ZodArray<z.ZodString>;
		}, z.core.$strip>>>;
		skipped: z.ZodArray<z.ZodObject<{
			reason: z.ZodString;
			count: z.ZodInt;
			fix: z.ZodNullable<z.ZodString>;
			among: z.ZodOptional<z.ZodEnum<{
				export: "export";
				examined: "examined";
			}>>;
			code: z.ZodOptional<z.ZodEnum<{
				"no-request": "no-request";
				failed: "failed";
				"retrieval-failed": "retrieval-failed";
				"damaged-file": "damaged-file";
			}>>;
			traces: z.ZodOptional<z.ZodArray<z.ZodObject<{
				id: z.ZodString;
				span: z.ZodOptional<z.ZodString>;
				response_id: z.ZodOptional<z.ZodString>;
				time: z.ZodNullable<z.ZodString>;
				model: z.ZodNullable<z.ZodString>;
				url: z.ZodOptional<z.ZodString>;
				attributes: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
			}, z.core.$strip>>>;
		}, z.core.$strip>>;
		breakdowns: z.ZodArray<z.ZodObject<{
			by: z.ZodString;
			groups: z.ZodArray<z.ZodObject<{
				answers: z.ZodInt;
				flawed: z.ZodInt;
				rate: z.ZodNumber;
				interval: z.ZodTuple<[
					z.ZodNumber,
					z.ZodNumber
				], null>;
				value: z.ZodString;
			}, z.core.$strip>>;
		}, z.core.$strip>>;
		passages: z.ZodArray<z.ZodObject<{
			id: z.ZodString;
			name: z.ZodOptional<z.ZodString>;
			excerpt: z.ZodString;
			flawed: z.ZodInt;
			answers: z.ZodInt;
			cases: z.ZodOptional<z.ZodArray<z.ZodString>>;
		}, z.core.$strip>>;
		withheld: z.ZodOptional<z.ZodLiteral<true>>;
	}, z.core.$strip>>;
	trend: z.ZodOptional<z.ZodObject<{
		points: z.ZodArray<z.ZodObject<{
			answers: z.ZodInt;
			flawed: z.ZodInt;
			rate: z.ZodNumber;
			interval: z.ZodTuple<[
				z.ZodNumber,
				z.ZodNumber
			], null>;
			time: z.ZodString;
			judge: z.ZodString;
			score: z.ZodNullable<z.ZodNumber>;
			figures: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
				value: z.ZodNumber;
				of: z.ZodInt;
				interval: z.ZodTuple<[
					z.ZodNumber,
					z.ZodNumber
				], null>;
			}, z.core.$strip>>>;
			worse_in: z.ZodOptional<z.ZodArray<z.ZodString>>;
		}, z.core.$strip>>;
		change: z.ZodNullable<z.ZodObject<{
			delta: z.ZodNumber;
			interval: z.ZodTuple<[
				z.ZodNumber,
				z.ZodNumber
			], null>;
			p: z.ZodNumber;
			verdict: z.ZodEnum<{
				better: "better";
				worse: "worse";
				unclear: "unclear";
			}>;
			runs: z.ZodInt;
		}, z.core.$strip>>;
		changes: z.ZodOptional<z.ZodArray<z.ZodObject<{
			delta: z.ZodNumber;
			interval: z.ZodTuple<[
				z.ZodNumber,
				z.ZodNumber
			], null>;
			p: z.ZodNumber;
			verdict: z.ZodEnum<{
				better: "better";
				worse: "worse";
				unclear: "unclear";
			}>;
			figure: z.ZodString;
			before: z.ZodNumber;
			now: z.ZodNumber;
			runs: z.ZodInt;
			compared: z.ZodOptional<z.ZodArray<z.ZodString>>;
			since: z.ZodOptional<z.ZodString>;
			groups: z.ZodOptional<z.ZodArray<z.ZodObject<{
				by: z.ZodString;
				value: z.ZodString;
				within: z.ZodNumber;
				elsewhere: z.ZodNullable<z.ZodNumber>;
				new: z.ZodBoolean;
			}, z.core.$strip>>>;
			cases: z.ZodOptional<z.ZodArray<z.ZodString>>;
		}, z.core.$strip>>>;
	}, z.core.$strip>>;
	comparisons: z.ZodArray<z.ZodObject<{
		delta: z.ZodNumber;
		interval: z.ZodTuple<[
			z.ZodNumber,
			z.ZodNumber
		], null>;
		p: z.ZodNumber;
		verdict: z.ZodEnum<{
			better: "better";
			worse: "worse";
			unclear: "unclear";
		}>;
		variant: z.ZodString;
		against: z.ZodEnum<{
			base: "base";
			control: "control";
		}>;
		pairs: z.ZodInt;
		detectable: z.ZodNumber;
		flawed: z.ZodObject<{
			delta: z.ZodNumber;
			interval: z.ZodTuple<[
				z.ZodNumber,
				z.ZodNumber
			], null>;
			p: z.ZodNumber;
			verdict: z.ZodEnum<{
				better: "better";
				worse: "worse";
				unclear: "unclear";
			}>;
		}, z.core.$strip>;
		newly_flawed: z.ZodArray<z.ZodString>;
		newly_refused: z.ZodArray<z.ZodString>;
		broken: z.ZodOptional<z.ZodArray<z.ZodString>>;
		fixed: z.ZodArray<z.ZodString>;
		known: z.ZodOptional<z.ZodArray<z.ZodString>>;
		flaky: z.ZodOptional<z.ZodArray<z.ZodString>>;
		latency: z.ZodOptional<z.ZodObject<{
			before: z.ZodNumber;
			now: z.ZodNumber;
		}, z.core.$strip>>;
		measures: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
			delta: z.ZodNumber;
			interval: z.ZodTuple<[
				z.ZodNumber,
				z.ZodNumber
			], null>;
			p: z.ZodNumber;
			verdict: z.ZodEnum<{
				better: "better";
				worse: "worse";
				unclear: "unclear";
			}>;
			before: z.ZodNumber;
			now: z.ZodNumber;
			pairs: z.ZodInt;
			cases: z.ZodArray<z.ZodString>;
		}, z.core.$strip>>>;
		errors: z.ZodOptional<z.ZodObject<{
			delta: z.ZodNumber;
			interval: z.ZodTuple<[
				z.ZodNumber,
				z.ZodNumber
			], null>;
			p: z.ZodNumber;
			verdict: z.ZodEnum<{
				better: "better";
				worse: "worse";
				unclear: "unclear";
			}>;
			cases: z.ZodArray<z.ZodString>;
		}, z.core.$strip>>;
	}, z.core.$strip>>;
	variants: z.ZodArray<z.ZodObject<{
		name: z.ZodString;
		gated: z.ZodBoolean;
		source: z.ZodObject<{
			kind: z.ZodEnum<{
				function: "function";
				url: "url";
				recorded: "recorded";
				builtin: "builtin";
				prompt: "prompt";
				command: "command";
			}>;
			description: z.ZodString;
			retrieves: z.ZodBoolean;
			version: z.ZodOptional<z.ZodString>;
		}, z.core.$strip>;
		ran: z.ZodBoolean;
		compared_with: z.ZodOptional<z.ZodString>;
		cases: z.ZodArray<z.ZodDiscriminatedUnion<[
			z.ZodObject<{
				id: z.ZodString;
				passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
					id: z.ZodString;
					text: z.ZodString;
					metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
					unnamed: z.ZodOptional<z.ZodLiteral<true>>;
				}, z.core.$strip>>>;
				retrieval: z.ZodOptional<z.ZodObject<{
					first: z.ZodNumber;
					in_top_k: z.ZodNumber;
				}, z.core.$strip>>;
				breaches: z.ZodOptional<z.ZodArray<z.ZodObject<{
					rule: z.ZodString;
					sentence: z.ZodOptional<z.ZodString>;
					reason: z.ZodString;
					seen: z.ZodInt;
					of: z.ZodInt;
				}, z.core.$strip>>>;
				excused: z.ZodOptional<z.ZodLiteral<true>>;
				status: z.ZodEnum<{
					refused: "refused";
					judged: "judged";
				}>;
				score: z.ZodNumber;
				answer: z.ZodString;
				claims: z.ZodArray<z.ZodObject<{
					sentence: z.ZodInt;
					start: z.ZodInt;
					end: z.ZodInt;
					claim: z.ZodString;
					verdict: z.ZodEnum<{
						supported: "supported";
						unsupported: "unsupported";
						contradicted: "contradicted";
					}>;
					evidence: z.ZodArray<z.ZodObject<{
						passage: z.ZodString;
						passage_number: z.ZodInt;
						start: z.ZodInt;
						end: z.ZodInt;
						text: z.ZodString;
						field: z.ZodOptional<z.ZodString>;
					}, z.core.$strip>>;
					severity: z.ZodOptional<z.ZodEnum<{
						serious: "serious";
						minor: "minor";
					}>>;
					reason: z.ZodOptional<z.ZodString>;
					closest: z.ZodOptional<z.ZodObject<{
						passage: z.ZodString;
						passage_number: z.ZodInt;
						start: z.ZodInt;
						end: z.ZodInt;
						text: z.ZodString;
						field: z.ZodOptional<z.ZodString>;
					}, z.core.$strip>>;
					accepted: z.ZodOptional<z.ZodString>;
				}, z.core.$strip>>;
				reasoning: z.ZodString;
				measures: z.ZodOptional<z.ZodRecord<z.ZodEnum<{
					relevance: "relevance";
					completeness: "completeness";
					citations: "citations";
				}> & z.core.$partial, z.ZodObject<{
					score: z.ZodNumber;
					items: z.ZodArray<z.ZodObject<{
						text: z.ZodString;
						written: z.ZodOptional<z.ZodString>;
						ok: z.ZodBoolean;
						reason: z.ZodOptional<z.ZodString>;
						sentence: z.ZodOptional<z.ZodInt>;
						start: z.ZodOptional<z.ZodInt>;
						end: z.ZodOptional<z.ZodInt>;
					}, z.core.$strip>>;
				}, z.core.$strip>>>;
				citing: z.ZodOptional<z.ZodEnum<{
					readable: "readable";
					unreadable: "unreadable";
					nothing: "nothing";
				}>>;
				samples: z.ZodArray<z.ZodObject<{
					score: z.ZodNumber;
					refused: z.ZodBoolean;
					flawed: z.ZodBoolean;
					serious: z.ZodOptional<z.ZodBoolean>;
					marks: z.ZodOptional<z.ZodRecord<z.ZodEnum<{
						relevance: "relevance";
						completeness: "completeness";
						citations: "citations";
					}> & z.core.$partial, z.ZodNumber>>;
					citing: z.ZodOptional<z.ZodEnum<{
						readable: "readable";
						unreadable: "unreadable";
						nothing: "nothing";
					}>>;
					supported: z.ZodOptional<z.ZodInt>;
					answer: z.ZodOptional<z.ZodString>;
					passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
						id: z.ZodString;
						text: z.ZodString;
						metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
						unnamed: z.ZodOptional<z.ZodLiteral<true>>;
					}, z.core.$strip>>>;
				}, z.core.$strip>>;
				answer_ms: z.ZodNullable<z.ZodNumber>;
				judge_ms: z.ZodNullable<z.ZodNumber>;
				base: z.ZodOptional<z.ZodObject<{
					score: z.ZodNumber;
					answer: z.ZodString;
					claims: z.ZodArray<z.ZodObject<{
						sentence: z.ZodInt;
						start: z.ZodInt;
						end: z.ZodInt;
						claim: z.ZodString;
						verdict: z.ZodEnum<{
							supported: "supported";
							unsupported: "unsupported";
							contradicted: "contradicted";
						}>;
						evidence: z.ZodArray<z.ZodObject<{
							passage: z.ZodString;
							passage_number: z.ZodInt;
							start: z.ZodInt;
							end: z.ZodInt;
							text: z.ZodString;
							field: z.ZodOptional<z.ZodString>;
						}, z.core.$strip>>;
						severity: z.ZodOptional<z.ZodEnum<{
							serious: "serious";
							minor: "minor";
						}>>;
						reason: z.ZodOptional<z.ZodString>;
						closest: z.ZodOptional<z.ZodObject<{
							passage: z.ZodString;
							passage_number: z.ZodInt;
							start: z.ZodInt;
							end: z.ZodInt;
							text: z.ZodString;
							field: z.ZodOptional<z.ZodString>;
						}, z.core.$strip>>;
						accepted: z.ZodOptional<z.ZodString>;
					}, z.core.$strip>>;
					passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
						id: z.ZodString;
						text: z.ZodString;
						metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
						unnamed: z.ZodOptional<z.ZodLiteral<true>>;
					}, z.core.$strip>>>;
				}, z.core.$strip>>;
				state: z.ZodOptional<z.ZodEnum<{
					fixed: "fixed";
					broken: "broken";
					known: "known";
					flaky: "flaky";
					new: "new";
					unsettled: "unsettled";
					unproven: "unproven";
				}>>;
				faults: z.ZodOptional<z.ZodArray<z.ZodObject<{
					kind: z.ZodEnum<{
						rule: "rule";
						claim: "claim";
						relevance: "relevance";
						completeness: "completeness";
						citations: "citations";
						unanswerable: "unanswerable";
						refusal: "refusal";
						retrieval: "retrieval";
					}>;
					state: z.ZodEnum<{
						fixed: "fixed";
						broken: "broken";
						known: "known";
						flaky: "flaky";
						new: "new";
						unsettled: "unsettled";
						unproven: "unproven";
					}>;
					text: z.ZodOptional<z.ZodString>;
					reason: z.ZodOptional<z.ZodString>;
					wrong_fact: z.ZodOptional<z.ZodLiteral<true>>;
					varies: z.ZodOptional<z.ZodLiteral<true>>;
					must_pass: z.ZodOptional<z.ZodLiteral<true>>;
					sentence: z.ZodOptional<z.ZodString>;
					base_sentence: z.ZodOptional<z.ZodString>;
					evidence: z.ZodOptional<z.ZodObject<{
						passage: z.ZodString;
						passage_number: z.ZodInt;
						start: z.ZodInt;
						end: z.ZodInt;
						text: z.ZodString;
						field: z.ZodOptional<z.ZodString>;
					}, z.core.$strip>>;
					contradicts: z.ZodOptional<z.ZodString>;
					cause: z.ZodOptional<z.ZodEnum<{
						retrieval: "retrieval";
						generation: "generation";
					}>>;
					now: z.ZodObject<{
						seen: z.ZodInt;
						of: z.ZodInt;
					}, z.core.$strip>;
					base: z.ZodObject<{
						seen: z.ZodInt;
						of: z.ZodInt;
					}, z.core.$strip>;
				}, z.core.$strip>>>;
				edits: z.ZodOptional<z.ZodArray<z.ZodDiscriminatedUnion<[
					z.ZodObject<{
						kind: z.ZodLiteral<"figure">;
						sentence: z.ZodString;
						base_sentence: z.ZodString;
					}, z.core.$strip>,
					z.ZodObject<{
						kind: z.ZodLiteral<"source">;
						passage: z.ZodString;
						sentence: z.ZodString;
					}, z.core.$strip>
				], "kind">>>;
				stale: z.ZodOptional<z.ZodArray<z.ZodObject<{
					field: z.ZodEnum<{
						passages: "passages";
						expected_passages: "expected_passages";
						expected_facts: "expected_facts";
						reference: "reference";
					}>;
					expected: z.ZodString;
					passage: z.ZodString;
					before: z.ZodString;
					after: z.ZodString;
				}, z.core.$strip>>>;
				asked: z.ZodOptional<z.ZodArray<z.ZodObject<{
					answer: z.ZodString;
					passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
						id: z.ZodString;
						text: z.ZodString;
						metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
						unnamed: z.ZodOptional<z.ZodLiteral<true>>;
					}, z.core.$strip>>>;
					faults: z.ZodArray<z.ZodInt>;
				}, z.core.$strip>>>;
				kept: z.ZodOptional<z.ZodArray<z.ZodObject<{
					answer: z.ZodString;
					passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
						id: z.ZodString;
						text: z.ZodString;
						metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
						unnamed: z.ZodOptional<z.ZodLiteral<true>>;
					}, z.core.$strip>>>;
				}, z.core.$strip>>>;
			}, z.core.$strip>,
			z.ZodObject<{
				id: z.ZodString;
				passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
					id: z.ZodString;
					text: z.ZodString;
					metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
					unnamed: z.ZodOptional<z.ZodLiteral<true>>;
				}, z.core.$strip>>>;
				retrieval: z.ZodOptional<z.ZodObject<{
					first: z.ZodNumber;
					in_top_k: z.ZodNumber;
				}, z.core.$strip>>;
				breaches: z.ZodOptional<z.ZodArray<z.ZodObject<{
					rule: z.ZodString;
					sentence: z.ZodOptional<z.ZodString>;
					reason: z.ZodString;
					seen: z.ZodInt;
					of: z.ZodInt;
				}, z.core.$strip>>>;
				excused: z.ZodOptional<z.ZodLiteral<true>>;
				status: z.ZodLiteral<"error">;
				score: z.ZodNull;
				answer: z.ZodNullable<z.ZodString>;
				claims: z.ZodArray<z.ZodObject<{
					sentence: z.ZodInt;
					start: z.ZodInt;
					end: z.ZodInt;
					claim: z.ZodString;
					verdict: z.ZodEnum<{
						supported: "supported";
						unsupported: "unsupported";
						contradicted: "contradicted";
					}>;
					evidence: z.ZodArray<z.ZodObject<{
						passage: z.ZodString;
						passage_number: z.ZodInt;
						start: z.ZodInt;
						end: z.ZodInt;
						text: z.ZodString;
						field: z.ZodOptional<z.ZodString>;
					}, z.core.$strip>>;
					severity: z.ZodOptional<z.ZodEnum<{
						serious: "serious";
						minor: "minor";
					}>>;
					reason: z.ZodOptional<z.ZodString>;
					closest: z.ZodOptional<z.ZodObject<{
						passage: z.ZodString;
						passage_number: z.ZodInt;
						start: z.ZodInt;
						end: z.ZodInt;
						text: z.ZodString;
						field: z.ZodOptional<z.ZodString>;
					}, z.core.$strip>>;
					accepted: z.ZodOptional<z.ZodString>;
				}, z.core.$strip>>;
				error: z.ZodString;
				code: z.ZodOptional<z.ZodEnum<{
					"no-key": "no-key";
					declined: "declined";
					stopped: "stopped";
				}>>;
			}, z.core.$strip>
		], "status">>;
		citation_rate: z.ZodOptional<z.ZodNumber>;
		flawed: z.ZodInt;
		refusals: z.ZodInt;
		errors: z.ZodInt;
		retrieval: z.ZodNullable<z.ZodObject<{
			cases: z.ZodInt;
			precision_at_1: z.ZodNumber;
			recall_at_k: z.ZodNumber;
		}, z.core.$strip>>;
		latency: z.ZodObject<{
			answer_ms: z.ZodNullable<z.ZodObject<{
				median: z.ZodNumber;
				p95: z.ZodNumber;
			}, z.core.$strip>>;
			judge_ms: z.ZodNullable<z.ZodObject<{
				median: z.ZodNumber;
				p95: z.ZodNumber;
			}, z.core.$strip>>;
		}, z.core.$strip>;
		tags: z.ZodArray<z.ZodObject<{
			tag: z.ZodString;
			cases: z.ZodInt;
			score: z.ZodNullable<z.ZodNumber>;
			hallucination_rate: z.ZodNullable<z.ZodNumber>;
		}, z.core.$strip>>;
		unstable: z.ZodArray<z.ZodString>;
		relevance: z.ZodOptional<z.ZodNumber>;
		completeness: z.ZodOptional<z.ZodNumber>;
		citation_accuracy: z.ZodOptional<z.ZodNumber>;
		score: z.ZodNullable<z.ZodNumber>;
		interval: z.ZodNullable<z.ZodTuple<[
			z.ZodNumber,
			z.ZodNumber
		], null>>;
		hallucination_rate: z.ZodNullable<z.ZodNumber>;
		refusal_rate: z.ZodNullable<z.ZodNumber>;
		serious_rate: z.ZodOptional<z.ZodNumber>;
	}, z.core.$strip>>;
	cases: z.ZodArray<z.ZodObject<{
		id: z.ZodString;
		query: z.ZodString;
		history: z.ZodOptional<z.ZodArray<z.ZodObject<{
			role: z.ZodEnum<{
				user: "user";
				assistant: "assistant";
				system: "system";
			}>;
			content: z.ZodString;
			passages: z.ZodOptional<z.ZodArray<z.ZodObject<{
				id: z.ZodString;
				text: z.ZodString;
				metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
			}, z.core.$strip>>>;
		}, z.core.$strip>>>;
		passages: z.ZodArray<z.ZodObject<{
			id: z.ZodString;
			text: z.ZodString;
			metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
		}, z.core.$strip>>;
		tags: z.ZodArray<z.ZodString>;
		vars: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
		answerable: z.ZodBoolean;
		expected_passages: z.ZodArray<z.ZodString>;
		expected_facts: z.ZodOptional<z.ZodArray<z.ZodString>>;
		reference: z.ZodOptional<z.ZodString>;
		critical: z.ZodOptional<z.ZodBoolean>;
		known_fault: z.ZodOptional<z.ZodBoolean>;
		waive: z.ZodNullable<z.ZodString>;
		file: z.ZodString;
		line: z.ZodInt;
		accept: z.ZodOptional<z.ZodArray<z.ZodObject<{
			claim: z.ZodString;
			reason: z.ZodString;
			everywhere: z.ZodOptional<z.ZodLiteral<true>>;
		}, z.core.$strip>>>;
		rules: z.ZodOptional<z.ZodArray<z.ZodObject<{
			name: z.ZodString;
			kind: z.ZodEnum<{
				never: "never";
				"never-source": "never-source";
				"never-match": "never-match";
				always: "always";
			}>;
			text: z.ZodString;
		}, z.core.$strip>>>;
		trace: z.ZodOptional<z.ZodObject<{
			id: z.ZodString;
			span: z.ZodOptional<z.ZodString>;
			response_id: z.ZodOptional<z.ZodString>;
			time: z.ZodNullable<z.ZodString>;
			model: z.ZodNullable<z.ZodString>;
			url: z.ZodOptional<z.ZodString>;
			attributes: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
		}, z.core.$strip>>;
		history_continues: z.ZodOptional<z.ZodLiteral<true>>;
	}, z.core.$strip>>;
}, z.core.$strip>;
export type Report = z.infer<typeof reportSchema>;
/** The part of an Anthropic SDK client that faithgate uses, so that any version of any of the SDKs fits. */
export interface MessagesClient {
	messages: {
		create(params: never, options?: never): PromiseLike<unknown>;
	};
}
declare const passageSchema: z.ZodObject<{
	id: z.ZodString;
	text: z.ZodString;
	metadata: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
}, z.core.$strip>;
type Passage = z.infer<typeof passageSchema>;
interface FunctionRequest {
	id: string;
	query: string;
	k: number;
	history?: {
		role: "user" | "assistant" | "system";
		content: string;
	}[];
	vars?: Readonly<Record<string, string>>;
}
interface FunctionContext {
	/** Aborts when the call has timed out or the run is cancelled. */
	signal: AbortSignal;
	/** The case's own, for a function that only writes the answer. */
	passages: Passage[] | undefined;
}
type PipelineFunction<Reply = unknown> = (request: FunctionRequest, context: FunctionContext) => Reply | PromiseLike<Reply>;
declare const settingsSchema: z.ZodObject<{
	comment: z.ZodDefault<z.ZodEnum<{
		never: "never";
		always: "always";
		"on-failure": "on-failure";
	}>>;
	"comment-key": z.ZodOptional<z.ZodString>;
	annotations: z.ZodDefault<z.ZodBoolean>;
	"override-label": z.ZodOptional<z.ZodString>;
	"config-from": z.ZodDefault<z.ZodEnum<{
		base: "base";
		checkout: "checkout";
	}>>;
	"cache-from": z.ZodDefault<z.ZodEnum<{
		any: "any";
		base: "base";
	}>>;
	post: z.ZodOptional<z.ZodString>;
	matrix: z.ZodOptional<z.ZodString>;
	"github-token": z.ZodOptional<z.ZodString>;
	trend: z.ZodOptional<z.ZodString>;
	config: z.ZodOptional<z.ZodString>;
	shard: z.ZodOptional<z.ZodString>;
	merge: z.ZodDefault<z.ZodArray<z.ZodString>>;
	out: z.ZodDefault<z.ZodString>;
	verbose: z.ZodDefault<z.ZodBoolean>;
	audit: z.ZodDefault<z.ZodArray<z.ZodString>>;
	sample: z.ZodDefault<z.ZodUnion<readonly [
		z.ZodInt,
		z.ZodLiteral<"all">
	]>>;
	since: z.ZodOptional<z.ZodString>;
	until: z.ZodOptional<z.ZodString>;
	"group-by": z.ZodDefault<z.ZodArray<z.ZodString>>;
	"trace-url": z.ZodOptional<z.ZodString>;
	"show-text": z.ZodDefault<z.ZodBoolean>;
	concurrency: z.ZodDefault<z.ZodInt>;
	timeout: z.ZodDefault<z.ZodNumber>;
	cache: z.ZodDefault<z.ZodBoolean>;
	"cache-dir": z.ZodDefault<z.ZodString>;
	"max-cost": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
	prices: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
		input: z.ZodNumber;
		output: z.ZodNumber;
		"cache-read": z.ZodOptional<z.ZodNumber>;
		"cache-write": z.ZodOptional<z.ZodNumber>;
	}, z.core.$strict>>>;
	"dry-run": z.ZodDefault<z.ZodBoolean>;
	batch: z.ZodDefault<z.ZodBoolean>;
	"batch-wait": z.ZodDefault<z.ZodNumber>;
	provider: z.ZodDefault<z.ZodEnum<{
		anthropic: "anthropic";
		bedrock: "bedrock";
		vertex: "vertex";
		foundry: "foundry";
	}>>;
	"anthropic-api-key": z.ZodOptional<z.ZodString>;
	"anthropic-auth-token": z.ZodOptional<z.ZodString>;
	"base-url": z.ZodOptional<z.ZodURL>;
	"workspace-id": z.ZodOptional<z.ZodString>;
	"anthropic-federation-rule-id": z.ZodOptional<z.ZodString>;
	"anthropic-organization-id": z.ZodOptional<z.ZodString>;
	"anthropic-service-account-id": z.ZodOptional<z.ZodString>;
	"anthropic-oidc-audience": z.ZodDefault<z.ZodString>;
	"max-latency": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
	"max-error-rate": z.ZodDefault<z.ZodNumber>;
	"max-regression": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
	"max-newly-flawed": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
	"max-claim-drop": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
	flaws: z.ZodDefault<z.ZodEnum<{
		any: "any";
		serious: "serious";
	}>>;
	refusals: z.ZodDefault<z.ZodEnum<{
		zero: "zero";
		exclude: "exclude";
	}>>;
	"on-missing-base": z.ZodDefault<z.ZodEnum<{
		fail: "fail";
		warn: "warn";
	}>>;
	"warn-only": z.ZodDefault<z.ZodBoolean>;
	"min-relevance": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
	"min-completeness": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
	"min-citation-accuracy": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
	policy: z.ZodDefault<z.ZodEnum<{
		threshold: "threshold";
		"no-worse": "no-worse";
	}>>;
	threshold: z.ZodDefault<z.ZodNumber>;
	"min-case-score": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
	"max-hallucination-rate": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
	"max-refusal-rate": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
	"min-recall": z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
	"gate-variants": z.ZodDefault<z.ZodArray<z.ZodString>>;
	"base-report": z.ZodOptional<z.ZodString>;
	"as-base": z.ZodDefault<z.ZodBoolean>;
	judge: z.ZodDefault<z.ZodEnum<{
		claude: "claude";
		offline: "offline";
	}>>;
	"judge-model": z.ZodDefault<z.ZodString>;
	thinking: z.ZodDefault<z.ZodBoolean>;
	"on-missing-key": z.ZodDefault<z.ZodEnum<{
		offline: "offline";
		fail: "fail";
		skip: "skip";
	}>>;
	measures: z.ZodDefault<z.ZodArray<z.ZodEnum<{
		relevance: "relevance";
		completeness: "completeness";
		citations: "citations";
		severity: "severity";
	}>>>;
	"review-model": z.ZodOptional<z.ZodString>;
	rules: z.ZodDefault<z.ZodArray<z.ZodType<{
		tags?: string[] | undefined;
		name?: string | undefined;
		"never-source"?: string | undefined;
		"never-match"?: string | undefined;
		never?: string | undefined;
		always?: string | undefined;
	}, unknown, z.core.$ZodTypeInternals<{
		tags?: string[] | undefined;
		name?: string | undefined;
		"never-source"?: string | undefined;
		"never-match"?: string | undefined;
		never?: string | undefined;
		always?: string | undefined;
	}, unknown>>>>;
	critical: z.ZodDefault<z.ZodArray<z.ZodString>>;
	accept: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodObject<{
		claim: z.ZodString;
		reason: z.ZodString;
	}, z.core.$strict>>>>;
	variants: z.ZodDefault<z.ZodArray<z.ZodUnion<readonly [
		z.ZodString,
		z.ZodObject<{
			prompt: z.ZodString;
			system: z.ZodOptional<z.ZodString>;
			model: z.ZodOptional<z.ZodString>;
			name: z.ZodString;
		}, z.core.$strict>,
		z.ZodObject<{
			command: z.ZodUnion<readonly [
				z.ZodString,
				z.ZodArray<z.ZodString>
			]>;
			timeout: z.ZodOptional<z.ZodNumber>;
			name: z.ZodString;
		}, z.core.$strict>,
		z.ZodObject<{
			url: z.ZodURL;
			headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
			method: z.ZodOptional<z.ZodEnum<{
				POST: "POST";
				GET: "GET";
			}>>;
			api: z.ZodOptional<z.ZodEnum<{
				openai: "openai";
				"ai-sdk": "ai-sdk";
			}>>;
			body: z.ZodOptional<z.ZodUnion<readonly [
				z.ZodRecord<z.ZodString, z.ZodUnknown>,
				z.ZodArray<z.ZodUnknown>
			]>>;
			reply: z.ZodOptional<z.ZodUnion<readonly [
				z.ZodString,
				z.ZodObject<{
					answer: z.ZodOptional<z.ZodString>;
					passages: z.ZodOptional<z.ZodUnion<readonly [
						z.ZodString,
						z.ZodArray<z.ZodString>
					]>>;
					passage_ids: z.ZodOptional<z.ZodString>;
					error: z.ZodOptional<z.ZodString>;
				}, z.core.$strict>
			]>>;
			timeout: z.ZodOptional<z.ZodNumber>;
			name: z.ZodString;
		}, z.core.$strict>
	]>>>;
	retriever: z.ZodOptional<z.ZodUnion<readonly [
		z.ZodString,
		z.ZodObject<{
			command: z.ZodUnion<readonly [
				z.ZodString,
				z.ZodArray<z.ZodString>
			]>;
			timeout: z.ZodOptional<z.ZodNumber>;
		}, z.core.$strict>,
		z.ZodObject<{
			url: z.ZodURL;
			headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
			method: z.ZodOptional<z.ZodEnum<{
				POST: "POST";
				GET: "GET";
			}>>;
			api: z.ZodOptional<z.ZodEnum<{
				openai: "openai";
				"ai-sdk": "ai-sdk";
			}>>;
			body: z.ZodOptional<z.ZodUnion<readonly [
				z.ZodRecord<z.ZodString, z.ZodUnknown>,
				z.ZodArray<z.ZodUnknown>
			]>>;
			reply: z.ZodOptional<z.ZodUnion<readonly [
				z.ZodString,
				z.ZodObject<{
					answer: z.ZodOptional<z.ZodString>;
					passages: z.ZodOptional<z.ZodUnion<readonly [
						z.ZodString,
						z.ZodArray<z.ZodString>
					]>>;
					passage_ids: z.ZodOptional<z.ZodString>;
					error: z.ZodOptional<z.ZodString>;
				}, z.core.$strict>
			]>>;
			timeout: z.ZodOptional<z.ZodNumber>;
		}, z.core.$strict>
	]>>;
	vars: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [
		z.ZodString,
		z.ZodNumber,
		z.ZodBoolean
	]>>>;
	k: z.ZodDefault<z.ZodInt>;
	"answer-model": z.ZodDefault<z.ZodString>;
	repeats: z.ZodDefault<z.ZodInt>;
	golden: z.ZodDefault<z.ZodArray<z.ZodString>>;
	fields: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [
		z.ZodObject<{
			id: z.ZodOptional<z.ZodString>;
			query: z.ZodOptional<z.ZodString>;
			history: z.ZodOptional<z.ZodString>;
			answer: z.ZodOptional<z.ZodString>;
			passages: z.ZodOptional<z.ZodString>;
			error: z.ZodOptional<z.ZodString>;
			origin: z.ZodOptional<z.ZodString>;
			tags: z.ZodOptional<z.ZodString>;
			time: z.ZodOptional<z.ZodString>;
			vars: z.ZodOptional<z.ZodString>;
			answers: z.ZodOptional<z.ZodString>;
			answerable: z.ZodOptional<z.ZodString>;
			expected_passages: z.ZodOptional<z.ZodString>;
			expected_facts: z.ZodOptional<z.ZodString>;
			reference: z.ZodOptional<z.ZodString>;
			waive: z.ZodOptional<z.ZodString>;
			rules: z.ZodOptional<z.ZodString>;
			critical: z.ZodOptional<z.ZodString>;
			known_fault: z.ZodOptional<z.ZodString>;
			label: z.ZodOptional<z.ZodString>;
			model: z.ZodOptional<z.ZodString>;
			passage_ids: z.ZodOptional<z.ZodString>;
			reference_passages: z.ZodOptional<z.ZodString>;
			tool_results: z.ZodOptional<z.ZodString>;
		}, z.core.$strict>,
		z.ZodString
	]>, z.ZodTransform<Partial<Record<"id" | "query" | "history" | "answer" | "passages" | "error" | "origin" | "tags" | "time" | "vars" | "answers" | "answerable" | "expected_passages" | "expected_facts" | "reference" | "waive" | "rules" | "critical" | "known_fault" | "label" | "model" | "passage_ids" | "reference_passages" | "tool_results" | "module", string>>, string | {
		id?: string | undefined;
		query?: string | undefined;
		history?: string | undefined;
		answer?: string | undefined;
		passages?: string | undefined;
		error?: string | undefined;
		origin?: string | undefined;
		tags?: string | undefined;
		time?: string | undefined;
		vars?: string | undefined;
		answers?: string | undefined;
		answerable?: string | undefined;
		expected_passages?: string | undefined;
		expected_facts?: string | undefined;
		reference?: string | undefined;
		waive?: string | undefined;
		rules?: string | undefined;
		critical?: string | undefined;
		known_fault?: string | undefined;
		label?: string | undefined;
		model?: string | undefined;
		passage_ids?: string | undefined;
		reference_passages?: string | undefined;
		tool_results?: string | undefined;
	}>>>;
	"case-lists": z.ZodDefault<z.ZodArray<z.ZodString>>;
	"join-rows": z.ZodOptional<z.ZodString>;
	tags: z.ZodDefault<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;
/** Where the engine's messages go. They can hold users' text, so whoever prints them passes them through `logSafe`. */
export interface Log {
	debug(message: string): void;
	info(message: string): void;
	warn(message: string): void;
}
/** The answer alone is judged against the case's passages. Passages may have any shape that a pipeline's may. */
export type AnswerReply = string | {
	answer: string;
	passages?: string | readonly (string | object)[] | null;
	tool_results?: unknown;
} | {
	error: unknown;
};
export type AnswerFunction = PipelineFunction<AnswerReply>;
export type RetrieveFunction = PipelineFunction<readonly (string | object)[] | {
	passages: readonly (string | object)[];
}>;
interface OwnParts {
	/** Cases in place of the config's golden set, each as a row of a golden file. */
	cases?: readonly object[];
	/** Your own Anthropic SDK client, in place of any credential. */
	client?: MessagesClient;
}
type Written = Omit<z.input<typeof settingsSchema>, "comment" | "comment-key" | "annotations" | "github-token">;
type WrittenOrListed = {
	[Name in keyof Written]: NonNullable<Written[Name]> extends unknown[] ? Written[Name] | string : Written[Name];
};
type FunctionVariant = AnswerFunction | {
	name: string;
	function: AnswerFunction;
	timeout?: number;
};
/** The settings, by the names that the config file uses. A list may also be one string. */
export interface EvaluateSettings extends Omit<WrittenOrListed, "variants" | "retriever">, OwnParts {
	/** A function goes by its own name, or by its key in an object of functions. */
	variants?: string | AnswerFunction | readonly (NonNullable<Written["variants"]>[number] | FunctionVariant)[] | Readonly<Record<string, AnswerFunction>> | undefined;
	retriever?: Written["retriever"] | RetrieveFunction;
}
export interface EvaluateOptions extends OwnParts {
	/** The folder that paths and the config file are found from. */
	cwd?: string;
	/** Cancels the run, which then resolves to an `incomplete` report. */
	signal?: AbortSignal;
	/** Receives the run's messages; nothing is printed without it. */
	log?: Partial<Log>;
}
type Moment = string | Date | undefined;
export type AuditSettings = Omit<EvaluateSettings, "audit" | "merge" | "cases" | "since" | "until"> & {
	since?: Moment;
	until?: Moment;
};
/**
 * Judges a sample of the traces in `paths` (files, folders or globs), and writes the reports to `out`. The estimate is in
 * the report's `audit`. Rejects with an `InputError` for bad settings, or when no trace can be judged.
 */
export declare function audit(paths: string | readonly string[], settings?: AuditSettings, options?: Omit<EvaluateOptions, "cases">): Promise<Report>;
/** Runs the gate and writes its reports to `out`. Rejects with an `InputError` for bad settings or input. */
export declare function evaluate(settings?: EvaluateSettings, options?: EvaluateOptions): Promise<Report>;
declare const evidenceSchema: z.ZodObject<{
	passage: z.ZodString;
	passage_number: z.ZodInt;
	start: z.ZodInt;
	end: z.ZodInt;
	text: z.ZodString;
	field: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
declare const verdictSchema: z.ZodEnum<{
	supported: "supported";
	unsupported: "unsupported";
	contradicted: "contradicted";
}>;
declare const claimSchema: z.ZodObject<{
	sentence: z.ZodInt;
	start: z.ZodInt;
	end: z.ZodInt;
	claim: z.ZodString;
	verdict: z.ZodEnum<{
		supported: "supported";
		unsupported: "unsupported";
		contradicted: "contradicted";
	}>;
	evidence: z.ZodArray<z.ZodObject<{
		passage: z.ZodString;
		passage_number: z.ZodInt;
		start: z.ZodInt;
		end: z.ZodInt;
		text: z.ZodString;
		field: z.ZodOptional<z.ZodString>;
	}, z.core.$strip>>;
	severity: z.ZodOptional<z.ZodEnum<{
		serious: "serious";
		minor: "minor";
	}>>;
	reason: z.ZodOptional<z.ZodString>;
	closest: z.ZodOptional<z.ZodObject<{
		passage: z.ZodString;
		passage_number: z.ZodInt;
		start: z.ZodInt;
		end: z.ZodInt;
		text: z.ZodString;
		field: z.ZodOptional<z.ZodString>;
	}, z.core.$strip>>;
	accepted: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export type Evidence = z.infer<typeof evidenceSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
export type Claim = z.infer<typeof claimSchema>;
interface Judgement {
	claims: Claim[];
	reasoning: string;
}
export interface JudgeOptions {
	/** Defaults to `ANTHROPIC_API_KEY`, or else to the other credentials that the CLI takes from the environment. */
	apiKey?: string;
	/** Defaults to `ANTHROPIC_BASE_URL`, or to the cloud's own variable. */
	baseURL?: string;
	/** A cloud takes its SDK's usual credentials and variables. */
	provider?: "anthropic" | "bedrock" | "vertex" | "foundry";
	/** Your own client, in place of `apiKey` and `baseURL`. */
	client?: MessagesClient;
	model?: string;
	/** Milliseconds for one request. */
	timeout?: number;
	/** The most requests in flight at once, over all calls of this judge. */
	concurrency?: number;
	/** Keeps verdicts on disk, and reuses those that any judge or run has left there. Off unless `cacheDir` is given. */
	cache?: boolean;
	/** Defaults to `.faithgate/cache`. */
	cacheDir?: string;
	/** Judges by comparing words, which needs no key and catches less. */
	offline?: boolean;
}
export interface ScorePassage {
	id?: string | number;
	text: string;
	/** What the answering model saw beside the text, such as a title. It counts as evidence. */
	metadata?: object;
}
export type ScorePassages = string | readonly (string | ScorePassage)[];
export interface ScoreTurn {
	role: "user" | "assistant" | "system";
	content: string;
	/** What was retrieved for this turn. It is evidence for the answer; `content` is not. */
	passages?: ScorePassages;
}
export interface ScoreInput {
	query: string;
	answer: string;
	passages: ScorePassages;
	/** The earlier turns of the conversation, oldest first. */
	history?: readonly ScoreTurn[];
	useThinking?: boolean;
}
export interface FaithfulnessDict {
	score: number;
	supported_claims: string[];
	unsupported_claims: string[];
	reasoning: string;
	model: string;
	thinking_used: boolean;
	total_claims: number;
}
/** Claude's verdict on one answer. A refusal has no claims and scores 0. */
export declare class FaithfulnessResult {
	/** Supported claims over all claims, from 0 to 1. */
	readonly score: number;
	readonly supportedClaims: string[];
	/** Contradicted claims are among these. */
	readonly unsupportedClaims: string[];
	readonly totalClaims: number;
	readonly reasoning: string;
	readonly model: string;
	/** Whether the reply really had thinking, asked for or not. */
	readonly thinkingUsed: boolean;
	/** Every claim, with its verdict and the passages' own words as evidence. */
	readonly claims: Claim[];
	constructor({ claims, reasoning }: Judgement, model: string, thinkingUsed: boolean);
	toDict(): FaithfulnessDict;
}
export interface FactsInput extends Pick<ScoreInput, "query" | "answer" | "history"> {
	expectedFacts: readonly string[];
}
/** The judge reached no verdict. That is never reported as a score. */
export declare class JudgeError extends Error {
	readonly name = "JudgeError";
}
/** Has Claude check each claim of an answer against the passages. */
export declare class FaithfulnessJudge {
	#private;
	readonly model: string;
	/** Throws an `InputError` for bad options. */
	constructor(options?: JudgeOptions);
	/** Rejects with a `JudgeError` when there is no verdict, and with an `InputError` for bad input or no key. */
	score(input: ScoreInput): Promise<FaithfulnessResult>;
	/** Those of the expected facts that the answer does not state, as the gate finds them. Rejects as `score` does. */
	missingFacts({ expectedFacts, ...input }: FactsInput): Promise<string[]>;
}
type MatcherEvidence = string | object | readonly (string | object)[];
export interface MatcherOptions extends JudgeOptions, Partial<Pick<ScoreInput, "query" | "history" | "useThinking">> {
	/** The least score that passes. The default, 1, wants every claim supported. */
	threshold?: number;
	/** What tools returned, beside the passages. The AI SDK's `toolResults` can be given as they are. */
	toolResults?: readonly unknown[];
	/** What the answer must state, so that it cannot pass by saying less. */
	expectedFacts?: readonly string[];
	/** Lets an answer pass that makes no claim, such as "I don't know". */
	allowRefusal?: boolean;
	/** A judge of your own, in place of the options that make one. */
	judge?: Pick<FaithfulnessJudge, "score"> & Partial<Pick<FaithfulnessJudge, "missingFacts">>;
}
export interface FaithfulnessMatchers {
	/** Has each claim of the answer checked against the passages. Must be awaited. */
	toBeFaithfulTo(passages: MatcherEvidence, options?: MatcherOptions): Promise<void>;
}
interface MatcherResult {
	pass: boolean;
	message(): string;
}
/** For `expect.extend({ toBeFaithfulTo })`. */
export declare function toBeFaithfulTo(this: {
	isNot?: boolean;
}, answer: unknown, passages: MatcherEvidence, options?: MatcherOptions): Promise<MatcherResult>;
/** For `afterAll`. A test that forgets `await` ends, and passes, before its verdict is in. */
export declare function assertAllAwaited(): void;
/** Bad settings or input: exit code 2. Each problem says where, what and how to fix it. */
export declare class InputError extends Error {
	readonly name = "InputError";
	readonly problems: readonly string[];
	constructor(problems: string | readonly string[]);
}
/**
 * Runs the command line, given its arguments without `node` and the script. Resolves to the exit code.
 * Cases without answers are answered by the built-in `baseline` prompt, unless a variant is named.
 */
export declare function main(argv: readonly string[]): Promise<number>;

export {};
