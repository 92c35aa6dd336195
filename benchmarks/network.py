"""The engine's neural network in floating point, with the code that trains it."""

import numpy as np

from boopnotation.analysis.kernel.evaluation import BITS, INPUTS, MAX_ACTIVATION, STAGES, UNITS
from boopnotation.engine.squares import NAMES
from boopnotation.engine.symmetry import IMAGES

OUTPUT_SCALE = 64
BATCH = 2048
_ALWAYS = (0, 6)
_TALLIES = [(INPUTS - 1, bit) for bit in range(BITS)]


def _inputs(image: dict[int, int]) -> list[tuple[int, int]]:
    """Return the integer and the bit of each network input, with squares mapped by `image`."""
    squares = [(number, image[square]) for number in range(INPUTS - 1) for square in NAMES]
    return [_ALWAYS, *squares, *_TALLIES]


_COLUMNS = [np.array([64 * at + bit for at, bit in _inputs(one)]) for one in IMAGES.values()]
_ROWS = [BITS * at + bit for at, bit in _inputs({square: square for square in NAMES})]


class Network:
    """The evaluation network in floating point, with the state of its Adam optimiser.

    Each pair of the players' stages has its own output weights, added to weights that all share.
    """

    def __init__(self, chance: np.random.Generator) -> None:
        hidden = chance.normal(0, 0.06, (len(_ROWS), UNITS))
        hidden[0] = 0.2
        parts = hidden, chance.normal(0, 0.1, UNITS), np.zeros((STAGES * STAGES, UNITS))
        self.weights = [part.astype(np.float32) for part in parts]
        self._means = [np.zeros_like(part) for part in self.weights]
        self._squares = [np.zeros_like(part) for part in self.weights]
        self._steps = 0

    def learn(self, inputs: np.ndarray, stages: np.ndarray, won: np.ndarray, rate: float) -> float:
        """Take one step of Adam on a batch, and return the mean squared error.

        Each eighth of the batch is turned by a different symmetry of the bed.
        """
        hidden, shared, own = self.weights
        bits = np.unpackbits(inputs.view(np.uint8), axis=1, bitorder="little")
        eighths = zip(np.split(bits, len(_COLUMNS)), _COLUMNS, strict=True)
        active = np.concatenate([part.take(at, axis=1) for part, at in eighths], dtype=np.float32)
        units = active @ hidden
        np.clip(units, 0, 1, out=units)
        squares, outputs = units * units, (shared + own)[stages]
        error = 1 / (1 + np.exp(-np.einsum("ij,ij->i", squares, outputs))) - won
        by_stage = np.zeros((len(own), len(won)), np.float32)
        by_stage[stages, np.arange(len(won))] = error
        own_slope = by_stage @ squares
        units *= units < 1
        units *= outputs
        units *= 2 * error[:, None]
        self._step([active.T @ units, own_slope.sum(axis=0), own_slope], rate)
        # A position has under 100 inputs, and their sum has to fit in 16 bits.
        np.clip(hidden, -1.28, 1.28, out=hidden)
        np.clip(shared, -1.9, 1.9, out=shared)
        np.clip(own, -127 / OUTPUT_SCALE - shared, 127 / OUTPUT_SCALE - shared, out=own)
        return float(np.mean(error * error))

    def _step(self, slopes: list[np.ndarray], rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5
        for weights, mean, square, slope in zip(
            self.weights, self._means, self._squares, slopes, strict=True
        ):
            slope += 1e-12  # numbers that decay towards zero make the processor slow
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-3)

    def in_integers(self) -> bytes:
        hidden, shared, own = self.weights
        rows = np.zeros((INPUTS * BITS, UNITS))
        rows[_ROWS] = hidden * MAX_ACTIVATION
        return np.vstack([rows, (shared + own) * OUTPUT_SCALE]).round().astype("<i2").tobytes()
