"""The learnt policy: a small network from beliefs to several acts. Using it needs only numpy."""

import io
import zipfile
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ...clients.sources.archives import check_archive
from ...clients.sources.files import File
from ...faults import Fault, SetupError
from ...tables.moves import Move
from ...tables.table import Table
from .beliefs import AGENTS_INTENTS, FLAGS, VISITORS_INTENTS, WITH_A_SLOT, Tables

Matrix = NDArray[np.float32]
FORMAT = 1
_WIDTH = 100
_INITIAL_DEVIATION = 0.1
_PARAMETERS = 6
"""A matrix and a bias for each of the three layers."""
_MATCHES = ((0, "0"), (1, "1"), (3, "2 to 3"), (10, "4 to 10"), (float("inf"), "more"))
"""The bands into which the number of matching rows falls, each with its upper bound."""
_RETRAIN = "Train it again, with `tertulia train`."


class Network:
    """Two hidden layers with ReLU."""

    def __init__(self, parameters: list[Matrix]) -> None:
        self.parameters = parameters
        """A matrix and a bias for each layer."""

    @classmethod
    def untrained(cls, inputs: int, outputs: int, random: np.random.Generator, bias: float = 0) -> "Network":
        parameters = []
        for rows, columns in pairwise((inputs, _WIDTH, _WIDTH, outputs)):
            matrix = random.normal(0, _INITIAL_DEVIATION, (rows, columns)).astype(np.float32)
            parameters += [matrix, np.zeros(columns, np.float32)]
        parameters[-1] += bias
        return cls(parameters)

    def layers(self, given: Matrix) -> list[Matrix]:
        """What goes into each layer, and last what comes out."""
        found = [given]
        for matrix, bias in zip(self.parameters[::2], self.parameters[1::2], strict=True):
            total = found[-1] @ matrix + bias
            found.append(total if bias is self.parameters[-1] else np.maximum(total, 0))
        return found

    def __call__(self, given: Matrix) -> Matrix:
        return self.layers(given)[-1]


class Vocabulary:
    """A network's inputs and outputs. They follow from columns and fields alone, so rows can change under a policy."""

    def __init__(self, tables: Tables) -> None:
        self.acts = [act for table in tables.values() for act in _acts(table, AGENTS_INTENTS, [*table.columns])]
        slots = {name: table.slots for name, table in tables.items()}
        heard = [
            act for name, table in tables.items() for act in _acts(table, VISITORS_INTENTS, ["none", *slots[name]])
        ]
        self.beliefs = [
            *map(str, heard),
            *(f"{Move(name, 'inform', slot)}[earlier]" for name in tables for slot in slots[name]),
            *(f"{act}[self]" for act in self.acts),
            *(f"table({name})" for name in tables),
            *(f"matches({name})" for _, name in _MATCHES),
            *(f"narrowing({slot})" for slot in dict.fromkeys(slot for each in slots.values() for slot in each)),
            *FLAGS,
        ]
        self._places = {belief: place for place, belief in enumerate(self.beliefs)}

    def vector(self, base: Sequence[str]) -> Matrix:
        vector = np.zeros(len(self.beliefs), np.float32)
        for belief in base:
            if belief.startswith("matches("):
                count = int(belief.removeprefix("matches(").removesuffix(")"))
                band = next(name for most, name in _MATCHES if count <= most)
                belief = f"matches({band})"
            if belief in self._places:
                vector[self._places[belief]] = 1
        return vector


def _acts(table: Table, intents: Sequence[str], slots: Sequence[str]) -> list[Move]:
    acts = []
    for intent in intents:
        own_slots = slots if intent in WITH_A_SLOT else ["none"]
        acts += [Move(table.id, intent, slot) for slot in own_slots]
    return acts


def as_bytes(network: Network, vocabulary: Vocabulary) -> bytes:
    names = {"beliefs": np.array(vocabulary.beliefs), "acts": np.array([*map(str, vocabulary.acts)])}
    layers = {f"parameter_{number}": each for number, each in enumerate(network.parameters)}
    content = io.BytesIO()
    np.savez_compressed(content, allow_pickle=False, format=np.array(FORMAT), **names, **layers)
    return content.getvalue()


def read_policy(file: File, vocabulary: Vocabulary) -> Network:
    try:
        zipfile.ZipFile(io.BytesIO(file.content)).close()
        check_archive(file)
        with np.load(io.BytesIO(file.content), allow_pickle=False) as stored:
            version = int(stored["format"])
            beliefs = stored["beliefs"].tolist()
            acts = stored["acts"].tolist()
            parameters = [stored[f"parameter_{number}"].astype(np.float32) for number in range(_PARAMETERS)]
        _check_shapes(parameters, len(beliefs), len(acts))
    except SetupError:
        raise
    except Exception:  # zipfile, zlib and numpy each have errors of their own
        raise SetupError(Fault("This is not a policy, or is damaged.", _RETRAIN, file.place)) from None
    if version > FORMAT:
        raise SetupError(Fault(f"This policy is in format {version}.", "Upgrade Tertulia.", file.place))
    wanted = [*map(str, vocabulary.acts)]
    unshared = ({*beliefs} ^ {*vocabulary.beliefs}) | ({*acts} ^ {*wanted})
    if unshared:
        example = min(unshared, key=lambda name: ("[" in name, name))  # one with no annotation is easier to read
        whose = "It knows of" if example in (*beliefs, *acts) else "It has never seen"
        raise SetupError(Fault(f"This policy does not fit the tables. {whose} {example}.", _RETRAIN, file.place))
    # The table's columns may have changed places since the policy was trained.
    inputs = [*map(beliefs.index, vocabulary.beliefs)]
    outputs = [*map(acts.index, wanted)]
    first_matrix, *between, last_matrix, last_bias = parameters
    return Network([first_matrix[inputs], *between, last_matrix[:, outputs], last_bias[outputs]])


def _check_shapes(parameters: Sequence[Matrix], inputs: int, outputs: int) -> None:
    *hidden_biases, _ = parameters[1::2]
    expected = []
    for rows, columns in pairwise((inputs, *map(len, hidden_biases), outputs)):
        expected += [(rows, columns), (columns,)]
    if [each.shape for each in parameters] != expected:
        raise ValueError("The layers do not fit each other.")
