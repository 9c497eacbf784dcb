"""The screens of a tour: work each stage, then compare how it ended."""

from collections.abc import Iterator
from dataclasses import replace

from playa_lib.activities.journey.choosing import bins_scene, things_scene
from playa_lib.activities.journey.layout import Layout, finger
from playa_lib.activities.journey.outcome import outcome_card
from playa_lib.activities.journey.theatre import (
    RING,
    SETS,
    Actor,
    View,
    cast,
    drawing,
    performing,
    setting,
    still,
)
from playa_lib.recycling.journeys.journey import Journey
from playa_lib.recycling.journeys.stages import ENDINGS, picture_of
from playa_lib.recycling.journeys.tour import Tour
from playa_lib.scenes.marks import Box
from playa_lib.scenes.nodes import Action, Node, Picture, button, element, picture
from playa_lib.scenes.scene import Scene, Screen, Sound, described, hotspot
from playa_lib.scenes.sheets import Step
from playa_lib.words import Words

_DOUBLE_TAP_MS = 600
_SOUNDS: dict[str, Sound] = {"recycled": "win", "composted": "win", "stopped": "win", "": "tap"}


def tour_scene(tour: Tour, screen: Screen, say: Words) -> Scene:
    layout = Layout(screen)
    if not tour.journey:
        scene = (bins_scene if tour.thing else things_scene)(tour, layout, say)
    else:
        scene = (_ending if tour.phase == "end" else _stage)(tour, tour.journey, layout, say)
    return replace(scene, moment=(tour.choices, tour.phase), pause_ms=_DOUBLE_TAP_MS)


def poster(tour: Tour, screen: Screen) -> Scene:
    """For a saved notebook, which shows only a backdrop: so the actors are painted into it."""
    thing = tour.thing or tour.things[0]
    journey = tour.choose(thing).journey or Journey(tour.rules, thing, tour.rules.bin_for(thing))
    area = Layout(screen).whole
    painted = still(tour.journey or journey, area.width, area.height)
    return Scene(status="", backdrop=(painted.at(*area.centre).mark,))


def help_steps(say: Words) -> list[Step]:
    return [
        (("icons/finger", "journey/magnet"), say("Tap or drag what the finger points at.")),
        ((drawing("items/food tin", RING),), say("Watch the thing in the ring.")),
        (("icons/finger", "icons/play"), say("Tap the yellow button to go on.")),
    ]


def _stage(tour: Tour, journey: Journey, layout: Layout, say: Words) -> Scene:
    is_watching = tour.phase == "watch"
    number = len(journey.worked) - is_watching
    stop, view = journey.stops[number], layout.view
    ways = tour.back_to(number).ways
    actors = list(cast(journey, stop, ways))
    body: list[Node] = []
    for actor in actors:
        key = f"{journey.thing} {number} {actor.name}"
        if actor.way and not is_watching:
            body.append(_tool(actor, actor.way.id, say(actor.way.do), view))
        elif any(each.opacity for each in actor.keys):
            body.append(performing(actor, view).having(data_key=key))
    things = journey.route.load if number < 2 and journey.bin else [journey.thing]
    body.append(described(", ".join(map(say, things)), view.box))
    body += _tray(journey, number, layout, say)
    if stop.worked:
        status, wait = say(stop.worked.says), max(actor.keys[-1].t for actor in actors)
        body += _onward(say("Follow it"), ("onward", number), "icons/play", layout, wait)
        spoken = f"{status} {say('Tap the yellow button to go on.')}"
    else:
        doing = [say(way.do) for way in ways]
        if len(ways) > 1:
            doing = [say("Choose: {one} Or: {other}", one=doing[1], other=doing[0])]
        status = spoken = " ".join(filter(None, (say(stop.stage.ask), *doing)))
        hinted = [way for way in ways if way.later] or ways
        tools = [view.square(actor.keys[0]) for actor in actors if actor.way in hinted]
        body += [
            finger(box.centre[0] + 22, box.centre[1] + 22, (number, n))
            for n, box in enumerate(tools)
        ]
    coming = cast(journey, stop._replace(worked=ways[0]), ways)
    return Scene(
        status=status,
        spoken=spoken,
        prompt=(stop.worked or ways[-1]).tool,
        backdrop=(view.holding(setting(stop.stage)),),
        body=tuple(body),
        soon=tuple(actor.drawing for actor in coming),
        sound=_SOUNDS.get(journey.ending, "miss") if is_watching else "tap",
    )


def _tool(actor: Actor, stage: str, name: str, view: View) -> Node:
    """One that drags is its own target, so that it works wherever it is let go."""
    key = actor.keys[0]
    drawn = picture(actor.drawing).having(style=f"rotate:{key.angle:g}deg")
    tool = hotspot(name.rstrip("."), ("work", stage), view.square(key), drawn, look="spot lever")
    return tool.having(data_drag=actor.drags, data_drop=True, data_leads=True)


def _tray(journey: Journey, here: int, layout: Layout, say: Words) -> Iterator[Node]:
    """The way so far, to go back along. What is to come stays blank."""
    boxes = [layout.stop(n, len(journey.stops) + 1) for n in range(len(journey.stops) + 1)]
    (start, level), (end, _) = boxes[0].centre, boxes[-1].centre
    yield element("div", look="journey-tray").at(layout.tray)
    yield element("div", look="journey-road").at(Box(start, level - 11, end - start, 22))
    first = picture(drawing(picture_of(journey.thing), RING))
    stops = [hotspot(say("Begin again"), ("thing", ""), boxes[0], first, look="spot stop")]
    for number, (stop, box) in enumerate(zip(journey.stops, boxes[1:], strict=True)):
        stage = stop.worked or stop.stage
        icon = picture(SETS[stage.set].get("icon", stage.tool))
        look = "spot stop here" if number == here else "spot stop"
        if stop.worked:
            name = say("Once more: {stage}", stage=say(stage.do).rstrip("."))
            stops.append(hotspot(name, ("back", number), box, icon, look=look))
        elif number == here:
            stops.append(element("div", icon, look=look).at(box))
        else:
            stops.append(element("div", look="spot stop").at(box.inset(box.width * 0.27)))
    name = say("The way so far")
    yield element("fieldset", *stops, aria_label=name, data_arrows="list", data_one_stop=True)


def _onward(text: str, action: Action, icon: Picture, layout: Layout, wait: float) -> list[Node]:
    box = layout.onward
    go = button(text, action, icon=icon, look="main onward", data_fit=True, data_leads=True)
    return [go.at(box), finger(box.right - 50, box.y + 14, action, wait)]


def _ending(tour: Tour, journey: Journey, layout: Layout, say: Words) -> Scene:
    shown = [each for each in (tour.compared, journey) if each]
    area, upright = layout.view.box.inset(10), layout.screen.upright
    width = area.width if upright else min(area.width / len(shown), 640)
    height = min(area.height / len(shown), 560) if upright else area.height
    body: list[Node] = []
    for n, each in enumerate(shown):
        offset = n - (len(shown) - 1) / 2
        x, y = area.centre
        middle = (x, y + offset * height) if upright else (x + offset * width, y)
        body += outcome_card(each, Box.around(*middle, width, height).inset(7), journey, say)
    status = say(ENDINGS[journey.ending])
    if not journey.is_right:
        best = tour.rules.bin(tour.rules.bin_for(journey.thing)).name
        status += " " + say("Its bin in this town is: {bin}.", bin=say(best))
    body += _tray(journey, len(journey.stops), layout, say)
    body += _onward(say("Try again"), ("again",), "icons/again", layout, 3)
    return Scene(
        status=status,
        prompt="icons/flag",
        is_done=journey.ending != "eaten",
        backdrop=layout.backdrop("town"),
        body=tuple(body),
    )
