"""The camera's proposal, as a phone and the wall show it."""

import json
from dataclasses import dataclass

from paiyomi.api.app import taps
from paiyomi.api.app.draft import Draft, Setting
from paiyomi.api.app.proposal import Proposal, ProposedWin
from paiyomi.api.app.request import FIELDS
from paiyomi.api.app.stored_entry import entry_json
from paiyomi.api.app.stored_game import StoredGame
from paiyomi.api.web.views.hand_card import card_view
from paiyomi.api.web.views.offers import Judged, Offer
from paiyomi.api.web.views.payment import PaymentView, payment_view
from paiyomi.api.wording import camera as words
from paiyomi.api.wording.errors import error_message
from paiyomi.api.wording.language import Language
from paiyomi.api.wording.notes import question_message
from paiyomi.scoring import parse_tiles
from paiyomi.vision.question import Ask, Question
from paiyomi.vision.watch.report import Side


@dataclass(frozen=True)
class CameraAnswer:
    """A `value` of None takes an answer back."""

    label: str
    code: Ask
    value: int | None


@dataclass(frozen=True)
class ClaimView:
    """One laid-down hand. `wanted` says what stands between it and its `payment`, and `asks` of what kind.

    Each of the `tiles` answers that in the editor. `given` are the answers so far.
    """

    number: int
    heading: str
    draft: Draft
    payment: PaymentView | None
    wanted: str | None
    asks: tuple[Ask, ...]
    answers: tuple[CameraAnswer, ...]
    tiles: tuple[Offer, ...]
    given: tuple[CameraAnswer, ...]


@dataclass(frozen=True)
class DismissedView:
    number: int
    name: str


@dataclass(frozen=True)
class RiichiDoubtView:
    side: Side
    name: str
    answer: bool | None


@dataclass(frozen=True)
class ProposalView:
    """`entry` is in a game file's form. A `draw` has these lines, and no claims."""

    draw: tuple[str, ...]
    claims: tuple[ClaimView, ...]
    waiting: tuple[str, ...]
    riichi: tuple[str, ...]
    doubts: tuple[RiichiDoubtView, ...]
    dismissed: tuple[DismissedView, ...]
    entry: str | None


def proposal_view(proposal: Proposal, stored: StoredGame, language: Language) -> ProposalView:
    table, settled = stored.game.table, proposal.settled
    names = {table.seat(player): name for player, name in enumerate(table.players)}
    payments = {
        player: payment_view(score, table.rules, language, names)
        for player, score in (settled.paid if settled else ())
    }
    return ProposalView(
        draw=_draw_lines(proposal, table.players, language),
        claims=tuple(_claim(each, payments.get(each.winner), stored, language) for each in proposal.wins),
        waiting=tuple(table.players[player] for player in proposal.waiting),
        riichi=tuple(table.players[player] for player in proposal.riichi),
        doubts=tuple(
            RiichiDoubtView(each.side, table.players[each.player], each.answer) for each in proposal.doubts
        ),
        dismissed=tuple(
            DismissedView(seen.report.number, table.players[player]) for player, seen in proposal.dismissed
        ),
        entry=json.dumps(entry_json(proposal.entry)) if proposal.entry else None,
    )


def _draw_lines(proposal: Proposal, players: tuple[str, ...], language: Language) -> tuple[str, ...]:
    if not proposal.draw:
        return ()
    nagashi = (words.NAGASHI.say(language, names=players[each]) for each in proposal.draw.nagashi)
    unshown = (words.NOT_SHOWN.say(language, name=players[each]) for each in proposal.unshown)
    return words.DRAWN.say(language), *nagashi, *unshown


def _claim(
    win: ProposedWin, payment: PaymentView | None, stored: StoredGame, language: Language
) -> ClaimView:
    entered, table = win.draft.entered, stored.game.table
    players, setting = table.players, Setting(table.rules, table, stored.declared)
    way = "laid_down" if entered.tsumo is None else "tsumo" if entered.tsumo else "ron"
    payer = None if entered.discarder is None else players[entered.discarder]
    return ClaimView(
        number=win.seen.report.number,
        heading=words.CLAIMS[way].say(language, winner=players[win.winner], payer=payer),
        draft=win.draft,
        payment=payment,
        wanted=_wanted(win, language),
        asks=tuple(each.code for each in (*win.asked, *win.verdict.questions)),
        answers=_answers(win.asked[0].code, language) if win.asked else (),
        tiles=_tile_offers(win, Judged(win.draft, setting, win.verdict, language)),
        given=tuple(_given(win, code, value, language) for code, value in win.seen.answers.items()),
    )


def _tile_offers(win: ProposedWin, judged: Judged) -> tuple[Offer, ...]:
    if not win.asked:
        card = card_view(judged)
        return tuple(each for each in card.offers if each.tiles and each.taps) if card else ()
    tiles = parse_tiles("".join(win.asked[0].choices)) if win.asked[0].code is Ask.RON else ()
    return tuple(
        Offer(taps=(taps.ChooseWin(tile), taps.Confirm((Ask.RON,))), tiles=(tile,)) for tile in tiles
    )


def _given(win: ProposedWin, code: Ask, value: int, language: Language) -> CameraAnswer:
    question = Question(code, tuple(map(str, win.seen.report.shown.furiten)))
    answer = next((each.label for each in _answers(code, language) if each.value == value), "")
    label = words.ANSWERED.say(language, question=question_message(question, language), answer=answer)
    return CameraAnswer(label, code, None)


def _wanted(win: ProposedWin, language: Language) -> str | None:
    if question := next(iter((*win.asked, *win.verdict.questions)), None):
        if question.code is Ask.NO_URA:
            return words.TURN_UP_URA.say(language)
        asked = question_message(question, language)
        return words.IF_FURITEN.say(language, question=asked) if question.code is Ask.FURITEN else asked
    if win.verdict.refusal:
        return error_message(win.verdict.refusal, language)
    return words.RON_OR_TSUMO.say(language) if win.verdict.wanted == "way" else None


def _answers(code: Ask, language: Language) -> tuple[CameraAnswer, ...]:
    """A ron needs its discarder and its tile, which the editor asks for."""
    match code:
        case Ask.RON:
            return ()
        case Ask.NORTHS | Ask.FLOWERS:
            return tuple(CameraAnswer(str(count), code, count) for count in FIELDS[code].allowed)
        case Ask.FURITEN:
            return (CameraAnswer(words.NOT_FURITEN.say(language), code, 0),)
    return CameraAnswer(words.YES.say(language), code, 1), CameraAnswer(words.NO.say(language), code, 0)
