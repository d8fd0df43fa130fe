"""What Prometheus is told. No label comes from a visitor."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

from .dialogue.trace import Trace

disable_created_metrics()
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)

TURNS = Counter("tertulia_turns", "Turns committed.", ["decision", "answerer"])
TURN_SECONDS = Histogram("tertulia_turn_seconds", "Time in the dialogue manager.", buckets=_SECONDS)
STEP_SECONDS = Histogram("tertulia_step_seconds", "Time in each step of a turn.", ["step"], buckets=_SECONDS)
STEP_ERRORS = Counter("tertulia_step_errors", "Steps that failed.", ["step"])
RETRIED = Counter("tertulia_turns_retried", "Attempts at a turn after the first.")
REFUSED_COMMITS = Counter("tertulia_commits_refused", "Commits that Redis refused.", ["reason"])
SHED = Counter("tertulia_turns_without_llm", "Turns that went without the LLM because the queue was long.")
LLM_CALLS = Counter("tertulia_llm_calls", "LLM calls.", ["prompt", "outcome"])
LLM_TOKENS = Counter("tertulia_llm_tokens", "Tokens of LLM calls.", ["direction"])
RESPONSES = Counter("tertulia_http_responses", "HTTP responses.", ["route", "status"])
LIMITED = Counter("tertulia_limited", "Requests refused by a limit.", ["limit"])
STREAMS = Gauge("tertulia_open_streams", "Event streams open on this replica.")
QUEUED = Gauge("tertulia_queued", "Jobs waiting or running, on all replicas.", ["queue"])
REDIS_UP = Gauge("tertulia_redis_up", "Whether Redis answered during this scrape.")


def count_turn(trace: Trace) -> None:
    decision = "error" if trace.error else trace.decision
    TURNS.labels(decision or "none", trace.answerer or "").inc()
    TURN_SECONDS.observe(trace.ms / 1000)
    for rule in trace.rules:
        STEP_SECONDS.labels(rule.rule).observe(rule.ms / 1000)
        if rule.error:
            STEP_ERRORS.labels(rule.rule).inc()
    for call in trace.llm_calls:
        LLM_CALLS.labels(call.prompt, "error" if call.error else "ok").inc()
        LLM_TOKENS.labels("prompt").inc(call.prompt_tokens)
        LLM_TOKENS.labels("output").inc(call.output_tokens)
    if trace.shed:
        SHED.inc()
