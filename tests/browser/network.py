"""Stands between a page and its kernel on loopback, to watch, hold up or cut the connection."""

import json
import re
from contextlib import contextmanager

# In the page, so that messages flow on while the test itself is waiting for something.
_SOCKET = """
window.net = { sent: [], received: [], bytes: 0, delay: 0, holding: false, sockets: [], queue: [] };
net.flush = () => {
  while (!net.holding && net.queue.length && net.queue[0].due <= performance.now()) {
    net.queue.shift().deliver();
  }
};
const text = (data) => (typeof data === "string" ? data : new TextDecoder().decode(data));
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    net.sockets.push(this);
    this.addEventListener("message", (event) => {
      net.bytes += event.data.byteLength ?? new Blob([event.data]).size;
      if (net.records) net.received.push(text(event.data));
      net.queue.push({ due: performance.now() + net.delay, deliver: () => this.handler?.(event) });
      if (net.delay) setTimeout(net.flush, net.delay + 1);
      else net.flush();
    });
  }
  set onmessage(handler) { this.handler = handler; }
  send(data) {
    if (net.records) net.sent.push(text(data));
    super.send(data);
  }
};
"""


class Network:
    def __init__(self, records=True):
        self._records = records

    def attach(self, page):
        self._page = page
        page.add_init_script(f"{{ {_SOCKET} net.records = {json.dumps(self._records)}; }}")

    @property
    def sent(self):
        return self._page.evaluate("net.sent")

    @property
    def bytes_received(self):
        return self._page.evaluate("net.bytes")

    def take_presses(self):
        """How many presses were sent since the last call, which also empties the record."""
        return self._page.evaluate(
            """() => {
                net.received.length = 0;
                return net.sent.splice(0).filter(text => text.includes('"type":"press"')).length;
            }"""
        )

    def frames(self):
        """What our widgets sent to their views, without the random ids of presses and widgets."""
        texts = (re.sub(r"[0-9a-f]{32}", "", text) for text in self._page.evaluate("net.received"))
        starts = ((message, re.search(r'\{"serial":', message)) for message in texts)
        decoder = json.JSONDecoder()
        found = [
            decoder.raw_decode(message, start.start())[0] for message, start in starts if start
        ]
        return [{**frame, "answers": None} for frame in found]

    def delay_replies(self, ms):
        self._page.evaluate("ms => { net.delay = ms }", ms)

    def cut(self):
        """Drop the connection, and with it whatever replies were on their way."""
        self._page.evaluate(
            "net.queue.length = 0; net.sockets.splice(0).forEach(s => s.close(4000))"
        )

    @contextmanager
    def held(self):
        self._page.evaluate("net.holding = true")
        yield
        self._page.evaluate("net.holding = false; net.flush()")
