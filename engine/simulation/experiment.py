"""An experiment is stages of batches of games. Who plays a batch, and when, never changes its result."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple

from engine.simulation.tally import Tally


class Batch(NamedTuple):
    """Plain JSON values, since batches wait in a database."""

    stage: int
    start: int
    stop: int
    plan: Any = None
    """What earlier stages found that this one needs."""

    @property
    def games(self) -> range:
        return range(self.start, self.stop)


class Stage(NamedTuple):
    batches: list[Batch]
    reaches: float = 1.0
    """The share of the experiment that is done when this stage is."""


def batches(games: int, size: int, stage: int = 0, plan: Any = None) -> list[Batch]:
    """The first and last batches are smaller than `size`, so figures come soon and workers end together."""
    cut: list[Batch] = []
    start = 0
    while start < games:
        step = max(min(size, start, (games - start) // 4), size // 5, 1)
        cut.append(Batch(stage, start, min(start + step, games), plan))
        start += step
    return cut


class Experiment(ABC):
    @abstractmethod
    def stage(self, number: int, tally: Tally) -> Stage | None:
        """What to play, given all that the earlier stages counted. None when there is no more."""

    @abstractmethod
    def play(self, batch: Batch) -> Tally: ...

    @abstractmethod
    def figures(self, tally: Tally) -> dict[str, Any]:
        """What the games so far say, as JSON."""


def run(experiment: Experiment, workers: int = 1, progress: Callable[[float], object] | None = None) -> Tally:
    tally, number, reached = Tally(), 0, 0.0
    with _players(experiment, workers) as play_all:
        while stage := experiment.stage(number, tally):
            for done, played in enumerate(play_all(stage.batches), 1):
                tally.add(played)
                if progress:
                    progress(reached + (stage.reaches - reached) * done / len(stage.batches))
            number, reached = number + 1, stage.reaches
    return tally


@contextmanager
def _players(experiment: Experiment, workers: int) -> Iterator[Callable[[list[Batch]], Iterator[Tally]]]:
    if workers == 1:
        yield lambda batches: map(experiment.play, batches)
        return
    with ProcessPoolExecutor(workers, initializer=_adopt, initargs=(experiment,)) as pool:
        yield lambda batches: pool.map(_play_adopted, batches)


_adopted: Experiment


def _adopt(experiment: Experiment) -> None:
    """Gives a worker process the experiment once, so that it prepares the cards once."""
    global _adopted
    _adopted = experiment


def _play_adopted(batch: Batch) -> Tally:
    return _adopted.play(batch)
