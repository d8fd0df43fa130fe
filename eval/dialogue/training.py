"""Clones a policy from dialogues, and improves it with PPO (Schulman and others, 2017) against the simulated user."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

import numpy as np

from ...answerers.catalogue.agent import Agent
from ...answerers.catalogue.beliefs import Beliefs
from ...answerers.catalogue.policy import Matrix, Network
from .benchmark import converse
from .corpus import LabelledTurn
from .simulator import MOST_TURNS, User, draw_goals

_BATCH = 128
_CLONING_EPOCHS = 20
_FEWEST_CLONING_SAMPLES = 20_000
"""A few dialogues get more epochs, so that this many turns are seen."""
_CLONING_RATE = 1e-3
_LABEL_SMOOTHING = 0.03
"""The chance that cloning leaves to every act, or PPO would never try one that the dialogues lack."""
_FIRST_BIAS = -1.5
"""An untrained policy takes few of the acts that are possible."""

_PPO_EPOCHS = 4
_TURNS_A_ROUND = 3000
_ACTOR_RATE = 5e-4
_CRITIC_RATE = 1e-3
_DISCOUNT = 0.95
_GAE_LAMBDA = 0.8
_CLIP = 0.2
_LARGEST_LOG_RATIO = 5

# The costs make the policy say no more than helps.
_REWARD_FOR_A_GOAL = 2.0
_COST_OF_A_TURN = 0.1
_COST_OF_AN_UNASKED_COLUMN = 0.25
_COST_OF_AN_ACT = 0.01

# Adam's usual settings: how far each step moves its running mean and its running square.
_MEAN_STEP = 0.1
_SQUARE_STEP = 0.001
_EPSILON = 1e-8

_CHECK_DIALOGUES = 100


@dataclass(frozen=True)
class Point:
    """A point on the learning curve. Round 0 is before PPO."""

    round: int
    success: float
    turns: float


class _Step(NamedTuple):
    state: np.ndarray
    possible: np.ndarray
    taken: np.ndarray
    reward: float


class _Adam:
    def __init__(self, network: Network, rate: float) -> None:
        self.network = network
        self._rate = rate
        self._steps = 0
        self._moments = [(np.zeros_like(each), np.zeros_like(each)) for each in network.parameters]

    def descend(self, layers: list[Matrix], slope: Matrix) -> None:
        """`slope` is the gradient of the loss with respect to the network's output, for each row of the batch."""
        slope = (slope / len(slope)).astype(np.float32)
        slopes = []
        for given, matrix in zip(layers[-2::-1], self.network.parameters[-2::-2], strict=True):
            slopes = [given.T @ slope, slope.sum(axis=0), *slopes]
            if given is not layers[0]:
                slope = np.where(given > 0, slope @ matrix.T, 0)
        self._steps += 1
        mean_correction = 1 - (1 - _MEAN_STEP) ** self._steps
        square_correction = 1 - (1 - _SQUARE_STEP) ** self._steps
        rate = self._rate * square_correction**0.5 / mean_correction
        for parameter, own, (mean, square) in zip(self.network.parameters, slopes, self._moments, strict=True):
            mean += _MEAN_STEP * (own - mean)
            square += _SQUARE_STEP * (own**2 - square)
            parameter -= rate * mean / (np.sqrt(square) + _EPSILON)


def train(
    agent: Agent, dialogues: Sequence[Sequence[LabelledTurn]], rounds: int, seed: int, report: Callable[[Point], None]
) -> Network:
    agent = replace(agent, plans=())
    numbers = np.random.default_rng(seed)
    vocabulary = agent.vocabulary
    policy = Network.untrained(len(vocabulary.beliefs), len(vocabulary.acts), numbers, bias=_FIRST_BIAS)
    if dialogues:
        _clone(_Adam(policy, _CLONING_RATE), agent, dialogues, numbers)
    actor = _Adam(policy, _ACTOR_RATE)
    critic = _Adam(Network.untrained(len(vocabulary.beliefs), 1, numbers), _CRITIC_RATE)
    agent = replace(agent, policy=policy)
    users = Random(f"training {seed}")
    report(_check(agent, 0))
    for number in range(1, rounds + 1):
        played = _play(agent, critic.network, users, numbers)
        _improve(actor, critic, played, numbers)
        report(_check(agent, number))
    return policy


def _check(agent: Agent, round_number: int) -> Point:
    dialogues = [converse(agent, Random(f"check {each}")) for each in range(_CHECK_DIALOGUES)]
    success = 100 * float(np.mean([dialogue.is_met for dialogue in dialogues]))
    turns = float(np.mean([dialogue.turns for dialogue in dialogues]))
    return Point(round_number, success, turns)


def _state(agent: Agent, beliefs: Beliefs) -> np.ndarray:
    return agent.vocabulary.vector(beliefs.base(agent.tables[beliefs.table]))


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
            chosen = {act._replace(value="") for act in turn.agent}
            target = [act in chosen for act in agent.vocabulary.acts]
            samples.append((_state(agent, beliefs), agent.possible(beliefs), target))
            agent.act(beliefs, sorted(chosen))
    states, possible, targets = map(np.array, zip(*samples, strict=True))
    targets = np.clip(targets, _LABEL_SMOOTHING, 1 - _LABEL_SMOOTHING)
    epochs = max(_CLONING_EPOCHS, _FEWEST_CLONING_SAMPLES // len(states))
    for rows in _batches(len(states), epochs, numbers):
        layers = learner.network.layers(states[rows])
        learner.descend(layers, (_chances(layers[-1]) - targets[rows]) * possible[rows])


def _play(agent: Agent, critic: Network, users: Random, numbers: np.random.Generator) -> list[np.ndarray]:
    """For each turn: its state, the acts that were possible and taken, its advantage and its return."""
    samples = []
    while len(samples) < _TURNS_A_ROUND:
        steps = _play_a_dialogue(agent, users, numbers)
        states = np.array([step.state for step in steps])
        values = [*critic(states)[:, 0], 0]
        advantage = 0.0
        for at, step in reversed([*enumerate(steps)]):
            advantage = step.reward + _DISCOUNT * (values[at + 1] + _GAE_LAMBDA * advantage) - values[at]
            samples.append((step.state, step.possible, step.taken, advantage, advantage + values[at]))
    return [*map(np.array, zip(*samples, strict=True))]


def _play_a_dialogue(agent: Agent, users: Random, numbers: np.random.Generator) -> list[_Step]:
    assert agent.policy
    user = User(draw_goals(agent.tables, users), users)
    beliefs = Beliefs()
    steps = []
    worth_before = 0.0
    heard = user.says([])
    while heard and 2 * len(steps) < MOST_TURNS:
        beliefs.perceive(heard, agent.tables)
        state = _state(agent, beliefs)
        possible = agent.possible(beliefs)
        taken = possible & (numbers.random(len(possible)) < _chances(agent.policy(state)))
        acts = [agent.vocabulary.acts[place] for place in np.flatnonzero(taken)]
        heard = user.says(agent.act(beliefs, acts))
        worth = _worth(user)
        reward = worth - worth_before - _COST_OF_A_TURN - _COST_OF_AN_ACT * taken.sum()
        steps.append(_Step(state, possible, taken, reward))
        worth_before = worth
    return steps


def _worth(user: User) -> float:
    met = sum(goal.is_met for goal in user.goals)
    unasked = sum(goal.informing.told_unasked for goal in user.goals)
    return _REWARD_FOR_A_GOAL * met - _COST_OF_AN_UNASKED_COLUMN * unasked


def _improve(actor: _Adam, critic: _Adam, played: list[np.ndarray], numbers: np.random.Generator) -> None:
    states, possible, taken, advantages, returns = played
    advantages = (advantages - advantages.mean()) / (advantages.std() + _EPSILON)

    def log_chance(logits: Matrix, rows: np.ndarray | slice) -> np.ndarray:
        surprises = np.logaddexp(0, np.where(taken[rows], -logits, logits))
        return -(surprises * possible[rows]).sum(axis=1)

    before = log_chance(actor.network(states), slice(None))
    for rows in _batches(len(states), _PPO_EPOCHS, numbers):
        layers = actor.network.layers(states[rows])
        gains = advantages[rows]
        ratios = np.exp(np.minimum(log_chance(layers[-1], rows) - before[rows], _LARGEST_LOG_RATIO))
        is_unclipped = np.where(gains > 0, ratios < 1 + _CLIP, ratios > 1 - _CLIP)
        pull = np.where(is_unclipped, gains * ratios, 0)
        actor.descend(layers, -pull[:, None] * (taken[rows] - _chances(layers[-1])) * possible[rows])
        layers = critic.network.layers(states[rows])
        critic.descend(layers, layers[-1] - returns[rows, None])
