"""`make test` has a short run. `make test-faults` has the full one, and FAULT_SEED varies it."""

import os

from support.chaos import Chaos

FULL, SEED = os.environ.get("FAULT_RUN") == "full", int(os.environ.get("FAULT_SEED", 1))


async def test_every_acknowledged_message_is_answered_once_and_in_order(tmp_path, redises, service):
    conversations, length, rounds = (100, 20, 2) if FULL else (24, 11, 1)
    store = redises.start("--appendfsync", "always")
    with Chaos(tmp_path / "bot", store, service, SEED, conversations, length) as chaos:
        await chaos.run(["kill_replica", "freeze_replica", "kill_redis"] * rounds)
        assert chaos.violations() == []
        waited = chaos.longest_wait()
    print(f"\n{conversations * length} messages through {', '.join(chaos.faults)}. The longest wait: {waited:.1f} s.")
    assert not FULL or waited < 10


async def test_without_the_fencing_a_frozen_replica_doubles_a_submissions_post(tmp_path, redises, service):
    with Chaos(tmp_path / "bot", redises.start(), service, SEED, 30, 14, fenced=False) as chaos:
        await chaos.run(["freeze_replica"] * 2)
        assert "Posts were lost or doubled" in chaos.violations()
