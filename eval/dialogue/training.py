"""Clones a policy from dialogues, and improves it with PPO (Schulman and others, 2017) against the simulated user."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from ...answerers.catalogue.agent import Agent
from ...answerers.catalogue.beliefs import Beliefs
from ...answerers.catalogue.policy import Matrix, Network
from .benchmark import converse
from .corpus import LabelledTurn
from .simulator import MOST_TURNS, User, draw_goals

_BATCH, _CLONING_EPOCHS, _PPO_EPOCHS, _TURNS_A_ROUND = 128, 20, 4, 3000
_DISCOUNT, _GAE, _CLIP = 0.95, 0.8, 0.2
_SUCCESS, _TURN, _UNASKED, _ACT = 2.0, -0.1, -0.25, -0.01
"""Rewards: for each goal met, each turn, each column told unasked, and each act, so that it says no more than helps."""
_DOUBT = 0.03
"""Left in what is cloned, or PPO would never try an act that the dialogues lack."""
_CHECK_DIALOGUES = 100


@dataclass(frozen=True)
class Point:
    """Of the learning curve. Round 0 is before PPO."""

    round: int
    success: float
    turns: float


class _Adam:
    def __init__(self, network: Network, rate: float) -> None:
        self.network, self._rate, self._steps = network, rate, 0
        self._moments = [(np.zeros_like(each), np.zeros_like(each)) for each in network.parameters]

    def descend(self, layers: list[Matrix], slope: Matrix) -> None:
        """`slope` is the loss's, by the network's output, for each row of the batch."""
        slope, slopes = (slope / len(slope)).astype(np.float32), []
        for given, matrix in zip(layers[-2::-1], self.network.parameters[-2::-2], strict=True):
            slopes = [given.T @ slope, slope.sum(axis=0), *slopes]
            slope = (slope @ matrix.T) * (given > 0) if given is not layers[0] else slope
        self._steps += 1
        rate = self._rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for parameter, own, (mean, square) in zip(self.network.parameters, slopes, self._moments, strict=True):
            mean += 0.1 * (own - mean)
            square += 0.001 * (own**2 - square)
            parameter -= rate * mean / (np.sqrt(square) + 1e-8)


def train(
    agent: Agent, dialogues: Sequence[Sequence[LabelledTurn]], rounds: int, seed: int, report: Callable[[Point], None]
) -> Network:
    agent, numbers, vocabulary = replace(agent, plans=()), np.random.default_rng(seed), agent.vocabulary
    policy = Network.untrained(len(vocabulary.beliefs), len(vocabulary.acts), numbers, bias=-1.5)
    if dialogues:
        _clone(_Adam(policy, 1e-3), agent, dialogues, numbers)
    actor, critic = _Adam(policy, 5e-4), _Adam(Network.untrained(len(vocabulary.beliefs), 1, numbers), 1e-3)
    agent, users = replace(agent, policy=policy), Random(f"training {seed}")
    for number in range(rounds + 1):
        if number:
            _improve(actor, critic, _play(agent, critic.network, users, numbers), numbers)
        checks = [converse(agent, Random(f"check {each}")) for each in range(_CHECK_DIALOGUES)]
        report(
            Point(number, 100 * float(np.mean([c.is_met for c in checks])), float(np.mean([c.turns for c in checks])))
        )
    return policy


def _chances(logits: Matrix) -> np.ndarray:
    return (1 + np.tanh(logits / 2)) / 2


def _batches(size: int, epochs: int, numbers: np.random.Generator) -> Iterator[np.ndarray]:
    for _ in range(epochs):
        yield from np.array_split(numbers.permutation(size), size // _BATCH + 1)


def _clone(
    learner: _Adam, agent: Agent, dialogues: Sequence[Sequence[LabelledTurn]], numbers: np.random.Generator
) -> None:
    samples = []
    for turns in dialogues:
        beliefs = Beliefs()
        for turn in turns:
            beliefs.perceive(turn.visitor, agent.tables)
            base, chosen = beliefs.base(agent.tables[beliefs.table]), {act._replace(value="") for act in turn.agent}
            samples.append(
                (agent.vocabulary.vector(base), agent.possible(beliefs), [a in chosen for a in agent.vocabulary.acts])
            )
            agent.act(beliefs, sorted(chosen))
    states, possible, targets = map(np.array, zip(*samples, strict=True))
    targets = np.clip(targets, _DOUBT, 1 - _DOUBT)
    for rows in _batches(len(states), max(_CLONING_EPOCHS, 20_000 // len(states)), numbers):
        layers = learner.network.layers(states[rows])
        learner.descend(layers, (_chances(layers[-1]) - targets[rows]) * possible[rows])


def _play(agent: Agent, critic: Network, users: Random, numbers: np.random.Generator) -> list[np.ndarray]:
    """For each turn: its state, the acts that were possible and taken, its advantage and its return."""
    assert agent.policy
    samples = []
    while len(samples) < _TURNS_A_ROUND:
        user, beliefs, steps = User(draw_goals(agent.tables, users), users), Beliefs(), []
        heard, worth = user.says([]), 0.0
        while heard and 2 * len(steps) < MOST_TURNS:
            beliefs.perceive(heard, agent.tables)
            state, possible = (
                agent.vocabulary.vector(beliefs.base(agent.tables[beliefs.table])),
                agent.possible(beliefs),
            )
            taken = possible & (numbers.random(len(possible)) < _chances(agent.policy(state)))
            heard = user.says(agent.act(beliefs, [agent.vocabulary.acts[place] for place in np.flatnonzero(taken)]))
            before, worth = worth, sum(_SUCCESS * goal.is_met + _UNASKED * goal.informing[1] for goal in user.goals)
            steps.append((state, possible, taken, worth - before + _TURN + _ACT * taken.sum()))
        values, advantage = [*critic(np.array([step[0] for step in steps]))[:, 0], 0], 0.0
        for at in reversed(range(len(steps))):
            advantage = steps[at][3] + _DISCOUNT * (values[at + 1] + _GAE * advantage) - values[at]
            samples.append((*steps[at][:3], advantage, advantage + values[at]))
    return [*map(np.array, zip(*samples, strict=True))]


def _improve(actor: _Adam, critic: _Adam, played: list[np.ndarray], numbers: np.random.Generator) -> None:
    states, possible, taken, advantages, returns = played
    advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)

    def log_chance(logits: Matrix, rows: np.ndarray | slice) -> np.ndarray:
        return -(np.logaddexp(0, np.where(taken[rows], -logits, logits)) * possible[rows]).sum(axis=1)

    before = log_chance(actor.network(states), slice(None))
    for rows in _batches(len(states), _PPO_EPOCHS, numbers):
        layers, gains = actor.network.layers(states[rows]), advantages[rows]
        ratios = np.exp(np.minimum(log_chance(layers[-1], rows) - before[rows], 5))
        is_free = np.where(gains > 0, ratios < 1 + _CLIP, ratios > 1 - _CLIP)
        actor.descend(
            layers, -(gains * ratios * is_free)[:, None] * (taken[rows] - _chances(layers[-1])) * possible[rows]
        )
        layers = critic.network.layers(states[rows])
        critic.descend(layers, layers[-1] - returns[rows, None])
