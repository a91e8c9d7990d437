# traces.jsonl holds three days of an imaginary help assistant, as OTLP with OpenInference attributes. A model wrote it.
# From the repository's root: faithgate audit examples/audit/traces.jsonl --config examples/audit/faithgate.yml
on-missing-key: offline
group-by: [release]
trace-url: https://traces.example.com/trace/{trace_id}
