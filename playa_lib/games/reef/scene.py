"""Coral Reef's scene. It reads the face-up cards, never the decks."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from playa_lib.games.people import face_of
from playa_lib.games.reef import lagoons as reef_lagoons
from playa_lib.games.reef.board import Reef, drawing, picture_boxes
from playa_lib.games.reef.cards import card_face, card_parts, every_card_part
from playa_lib.games.reef.lagoons import Lagoons, frame, score
from playa_lib.games.reef.status import hinted_pieces, status, team_fell_short
from playa_lib.reef.outcomes import Found, Revealed, Tied
from playa_lib.reef.referee import WHOSE_PAUSE_MS, WRONG_PAUSE_MS, Referee
from playa_lib.scenes.marks import Box, Cutout, Fade, Placed, Shape, rounded
from playa_lib.scenes.nodes import Node, Picture, button, element, picture
from playa_lib.scenes.scene import Clock, Effect, Pose, Scene, Screen, Sound, described, hotspot
from playa_lib.words import Words

_PROMPTS = {
    "wrong": "icons/cross",
    "buzz first": "icons/buzzer",
    "too early": "icons/clock",
    "not together": "icons/two fingers",
}


def reef_scene(referee: Referee, screen: Screen, say: Words) -> Scene:
    game = referee.game
    reef, lagoons = (
        Reef(game.formation, game.pieces, reef_area(screen, reef_lagoons.HEIGHT)),
        Lagoons(referee, screen),
    )
    boxes = {name: box for piece in picture_boxes(reef) for name, box in piece.items()}
    ring = frame(*[next(iter(boxes.values())).width + 26] * 2, 99)
    found = game.outcome.pictures if isinstance(game.outcome, Found | Tied) else ()
    cards = card_boxes(screen)[: game.targets]
    piece = reef.piece_box(0)
    hint = frame(piece.width + 6, piece.height + 6, 12)
    return Scene(
        status=status(referee, say),
        prompt=_prompt(referee),
        backdrop=(deep_water(screen), drawing(reef), *lagoons.backdrop()),
        cutouts=(
            *_cards(referee, cards),
            *lagoons.cutouts(),
            *(ring.at(*boxes[name].centre) for name in found),
            *(hint.at(*reef.piece_box(n).centre) for n in hinted_pieces(referee)),
        ),
        spare=(ring, hint, *every_card_part(*cards[0][2:]), *lagoons.spare()),
        soon=(*lagoons.prizes(), *_PROMPTS.values(), "icons/chest", "icons/magnifier"),
        body=(
            *_card_names(referee, cards, say),
            *_buttons(referee, screen, say),
            lagoons.controls(say),
            picture_buttons(reef, referee.picked, say).having(
                disabled=not (referee.is_searching and referee.people), data_fingers=True
            ),
            _ear(referee),
            *_covers(referee, reef, cards),
        ),
        moment=(len(game.moves), referee.buzzed, referee.asking_whose),
        effects=tuple(_effects(referee, lagoons, boxes, cards)),
        sound=_sound(referee),
        pause_ms=_pause_ms(referee),
        clock=Clock(f"{game.board_seed}.{game.reveals}") if game.phase == "search" else None,
    )


def _ear(referee: Referee) -> Node | None:
    """Where claims.js sends fingers and buzzes."""
    if not (referee.is_searching and referee.people):
        return None
    hold_ms, due_ms = referee.table.tie_ms, referee.due_ms
    return element("div", action=("hands",), hidden=True, data_referee=hold_ms, data_due=due_ms)


def _pause_ms(referee: Referee) -> float:
    if referee.asking_whose:
        return WHOSE_PAUSE_MS
    return WRONG_PAUSE_MS if referee.remark == "wrong" else 0


def deep_water(screen: Screen) -> Shape:
    return Shape(rounded(screen.box, 0), Fade("#1f6fa3", "#134b7a"))


def reef_area(screen: Screen, room_below: float) -> Box:
    bottom = screen.height - room_below - 16
    left, top = (6, screen.top + 126) if screen.upright else (184, screen.top + 8)
    return Box(left, top, screen.width - left - 8, bottom - top)


def card_boxes(screen: Screen) -> list[Box]:
    if screen.upright:
        return [Box(8 + 112 * n, screen.top + 6, 106, 110) for n in range(2)]
    return [Box(10, screen.top + 8 + 176 * n, 162, 168) for n in range(2)]


def _cards(referee: Referee, boxes: list[Box]) -> Iterator[Placed]:
    cards = referee.game.cards or (None,) * len(boxes)
    for card, box in zip(cards, boxes, strict=True):
        for part in card_parts(card, box.width, box.height):
            yield Placed(part.cutout, part.box._replace(x=box.x + part.box.x, y=box.y + part.box.y))


def _card_names(referee: Referee, boxes: list[Box], say: Words) -> Iterator[Node]:
    for card, box in zip(referee.game.cards, boxes, strict=False):
        chest = say("This card has a treasure chest.") if card.chest else None
        yield described(say("Card: {picture}", picture=say(card.picture)), box, title=chest)


def _buttons(referee: Referee, screen: Screen, say: Words) -> Iterator[Node]:
    if screen.upright:
        top = screen.top + 18
        turn, hint, give_up = Box(236, top, 170, 86), Box(416, top, 84, 86), Box(508, top, 84, 86)
    else:
        top = screen.top + 364
        turn, hint, give_up = (
            Box(10, top, 162, 82),
            Box(10, top + 92, 78, 80),
            Box(94, top + 92, 78, 80),
        )
    phase = referee.game.phase
    is_busy = phase != "search" or bool(referee.buzzed) or referee.asking_whose
    yield (
        button(say("Turn cards"), ("turn",), look="main", disabled=phase != "reveal")
        .having(data_fit=True)
        .at(turn)
    )
    for text, action, icon, box, disabled in (
        (say("Hint"), "hint", "icons/hint", hint, is_busy or referee.hinted),
        (say("Give up"), "give_up", "icons/skip", give_up, is_busy),
    ):
        yield button(text, (action,), icon=icon, look="small", disabled=disabled, data_fit=True).at(
            box
        )


def picture_buttons(reef: Reef, chosen: Collection[str], say: Words) -> Node:
    """Each one's action is ("pick", its name)."""
    pieces = [*_pieces(reef, say)]
    for n, boxes in enumerate(picture_boxes(reef)):
        if picked := boxes.keys() & chosen:
            pieces[n] = _piece(n, boxes, picked, say)
    return searchable(reef.outline, pieces, say)


def searchable(water: Box, buttons: Iterable[Node], say: Words) -> Node:
    return element(
        "fieldset",
        element("div", look="holds-still", data_key="water").at(water),
        *buttons,
        aria_label=say("Reef"),
        look="reef",
        data_key="reef",
        data_arrows="list",
        data_one_stop=True,
        data_next=True,
    )


@lru_cache(maxsize=2)
def _pieces(reef: Reef, say: Words) -> tuple[Node, ...]:
    return tuple(_piece(n, boxes, (), say) for n, boxes in enumerate(picture_boxes(reef)))


def _piece(n: int, boxes: dict[str, Box], picked: Collection[str], say: Words) -> Node:
    buttons = (
        hotspot(say(name), ("pick", name), box, pressed=name in picked or None)
        for name, box in boxes.items()
    )
    return element("div", *buttons, role="group", aria_label=say("Piece {n}", n=n + 1))


def _covers(referee: Referee, reef: Reef, cards: list[Box]) -> Iterator[Node]:
    for box in cards:
        yield picture(card_face(None, box.width, box.height), look="cover").at(box)
    if referee.game.fresh_board:
        yield water_cover(reef.outline)


def water_cover(water: Box) -> Node:
    return element("div", look="cover", style="background:#7fd9ea").at(water)


def _prompt(referee: Referee) -> Picture:
    game, computers = referee.game, referee.table.computers
    if game.over:
        return "icons/card back" if team_fell_short(game) else "icons/trophy"
    if game.phase == "reveal":
        return "icons/card back" if game.cooperative else face_of(game.turn, computers)
    if referee.buzzed:
        return face_of(referee.buzzed[0], computers)
    if referee.asking_whose:
        return "icons/finger"
    return _PROMPTS.get(referee.remark, "icons/chest" if game.chest_round else "icons/magnifier")


def _effects(
    referee: Referee, lagoons: Lagoons, boxes: dict[str, Box], cards: list[Box]
) -> Iterator[Effect]:
    outcome = referee.game.outcome
    if isinstance(outcome, Found):
        figures, chests = score(referee.game, outcome.seat)
        prizes = [lagoons.figure(outcome.seat, figures - 1)]
        prizes += [lagoons.chest(outcome.seat, chests - 1)] if outcome.chest else []
        for prize, name in zip(prizes, outcome.pictures, strict=False):
            x, y = boxes[name].centre
            poses = (Pose(x, y, 0.5), Pose(x, y - 20, 2.6), Pose(*prize.box.centre))
            yield Effect(prize.cutout, poses, 1000)
    elif referee.remark == "wrong":
        yield from map(crossed, cards)


def crossed(card: Box, size: float = 80) -> Effect:
    x, y = card.centre
    flash = (Pose(x, y, 0.4), Pose(x, y), Pose(x, y), Pose(x, y, opacity=0))
    return Effect(Cutout.of("icons/cross", size), flash, WRONG_PAUSE_MS)


def _sound(referee: Referee) -> Sound:
    game = referee.game
    if game.over and not team_fell_short(game):
        return "win"
    is_claimed = referee.asking_whose or (referee.buzzed and referee.remark != "wrong")
    if is_claimed or isinstance(game.outcome, Revealed):
        return "tap"
    return "good" if isinstance(game.outcome, Found) else "miss"
