"""A widget's half of the exchange, for what no browser is needed to see."""

import json


def greet(widget, query="", saved="", old=(), **page):
    hello = {"type": "hello", "screen": [1000, 720, 200], "address": "http://localhost/"}
    widget._receive(None, hello | {"saved": saved, "old": old, "query": query} | page, [])
    assert not widget._fault, widget._fault
    return widget


def on_offer(widget):
    return [json.loads(action) for action in sorted(widget._channel.offered)]


def press(widget, *start, value="", ms=900):
    """The first control on offer whose action begins so."""
    action = next(each for each in on_offer(widget) if each[: len(start)] == list(start))
    message = {"type": "press", "action": json.dumps(action, separators=(",", ":")), "ms": ms}
    message |= {"presses": widget._channel.presses, "by": "mouse", "interrupted": False}
    widget._receive(None, message | {"value": value}, [])
    assert not widget._fault, widget._fault
