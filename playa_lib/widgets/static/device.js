// This browser's storage, and clearing it for the next class. The static site's menu uses it too.

export const CLEARED = "playa-cleared";
// "Next class" spares these. Format 1 does not tell which notebook a cell's editor was in.
export const TEACHERS = /:TeacherPage:|our_bins.*:RulesEditor:|\/:cell:RulesEditor:/;

// For a browser that allows no storage.
let clearedHere = 0;

export class Device {
  constructor(base, binder) {
    // On a hub the base address holds the user's name, so pupils who share a device stay apart.
    this.owner = binder || base;
    this.prefix = `playa:2:${this.owner}:`;
    this.isOursInFormat1 = (key) => key.startsWith(binder ? "playa:/" : `playa:${base}:`);
  }

  get clearedKey() {
    return `next-class:${this.owner}`;
  }

  get clearedAt() {
    return Math.max(Number(stored(this.clearedKey)) || 0, clearedHere);
  }

  clearDevice() {
    for (const key of storedKeys()) {
      const isOurs = key.startsWith(this.prefix) || this.isOursInFormat1(key);
      // The others are where a lesson had got to, and who this tablet is (steps.js and room.js).
      if ((isOurs && !TEACHERS.test(key)) || /^playa-(step|room):/.test(key)) store(key, "");
    }
    // Other tabs hear of this, or find it when they wake.
    clearedHere = Math.max(Date.now(), Number(stored(this.clearedKey)) + 1);
    store(this.clearedKey, String(clearedHere));
    dispatchEvent(new Event(CLEARED));
  }
}

export function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export function stored(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

// Returns whether the browser allowed it.
export function store(key, text) {
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}
