// The pictures that Python has sent, by number (see wire.py).

const REST_MS = 25;

export class Pictures {
  constructor() {
    this.addresses = new Map();
    this.parsed = new Map();
  }

  take(frame) {
    if (frame.whole) this.addresses.clear();
    for (const [key, svg] of Object.entries(frame.pictures)) {
      this.addresses.set(Number(key), `data:image/svg+xml,${encodeURIComponent(svg)}`);
    }
  }

  get(key) {
    return this.addresses.get(key);
  }

  // A browser parses an SVG whenever no image holds it, which would slow the move that shows it.
  // So they are parsed between moves, one at a time, and held.
  prepare() {
    this.rest();
    this.timer = setTimeout(() => {
      const src = [...this.addresses.values()].find((address) => !this.parsed.has(address));
      if (!src) return;
      this.parsed.set(src, Object.assign(new Image(), { src }));
      this.prepare();
    }, REST_MS);
  }

  rest() {
    clearTimeout(this.timer);
  }
}
