"""The order in which moves were made, from times that arms have blurred and the rule that turns go round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from paiyomi.vision.watch.interpret.events import UNSEEN, Did, Event, due_after

# What an order costs: a move out of turn, a doubtful one left out, and one put before everyone else's.
# The last is the dearest, so that no move is fetched from the next go-round to fill a gap.
_OUT_OF_TURN, _LEFT_OUT, _A_GO_ROUND_EARLY = 1.0, 0.4, 1.05
_ORDERS_KEPT = 4


@dataclass(frozen=True)
class _Order:
    """`waiting` is sorted by time. Each of the `moves` comes with whether it was in turn."""

    cost: float
    moves: tuple[tuple[Event, bool], ...]
    waiting: tuple[Event, ...]


def in_order_of_play(moves: Sequence[Event], seated: Sequence[int]) -> list[Event]:
    """The cheapest order. Each player's own moves keep theirs, and those of unknown time come first."""
    unseen = [each for each in moves if each.time == UNSEEN]
    timed = tuple(sorted((each for each in moves if each.time > UNSEEN), key=lambda each: each.time))
    orders = [_Order(0, tuple((each, False) for each in unseen), timed)]
    for _ in timed:
        longer = (each for order in orders for each in _one_move_on(order, seated))
        orders = sorted(longer, key=lambda each: each.cost)[:_ORDERS_KEPT]
    return [replace(move, in_turn=in_turn) for move, in_turn in orders[0].moves]


def _one_move_on(order: _Order, seated: Sequence[int]) -> Iterator[_Order]:
    last, waiting = order.moves[-1][0] if order.moves else None, order.waiting
    if waiting[0].doubtful:
        yield _Order(order.cost + _LEFT_OUT, order.moves, waiting[1:])
    sides = [each.side for each in waiting[: 2 * len(seated)]]
    for place in map(sides.index, dict.fromkeys(sides)):
        move = waiting[place]
        in_turn = _follows(move, last, seated)
        fits = in_turn or (last is not None and last.time == UNSEEN)
        cost = _OUT_OF_TURN * (not fits) + _A_GO_ROUND_EARLY * place / max(len(seated) - 1, 1)
        if in_turn or not place:
            yield _Order(
                order.cost + cost, (*order.moves, (move, in_turn)), waiting[:place] + waiting[place + 1 :]
            )


def _follows(move: Event, last: Event | None, seated: Sequence[int]) -> bool:
    if last is None:
        return move.did is not Did.CALL and not move.doubtful
    if move.did is Did.CALL:
        # A discard may be called before the camera has had a look at it.
        return last.is_discard and (last.gone or move.side != due_after(last, seated))
    return move.side == due_after(last, seated)
