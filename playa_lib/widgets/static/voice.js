// Reading aloud and a few soft sounds. Both are made on the device; nothing is fetched.

const TUNES = {
  tap: [440],
  good: [523, 784],
  miss: [330, 294],
  wave: [220, 262, 196],
  win: [523, 659, 784, 1047],
};

// Some browsers never report that a sentence has ended.
const LONGEST_SENTENCE_MS = 15000;
// A chime that could not start by then would belong to an earlier move.
const LATEST_CHIME_MS = 1000;
// Apple's joke and robot voices. They come first in its list, and its names for them are translated.
const ODD_VOICES = new RegExp(
  "\\b(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|eddy|eloquence|flo|fred|good ?news|" +
    "grandma|grandpa|hysterical|jester|junior|kathy|organ|princess|ralph|reed|rocko|sandy|shelley|" +
    "superstar|trinoids|whisper|wobble|zarvox)\\b",
  "i",
);
// The regions that our words are written for.
const HOME_ACCENTS = ["en-gb", "fr-fr", "de-de", "es-es"];

let audio = null;
let hasChimed = false;
let spokenAt = -Infinity;
let maySpeak = false;
let unheard = null;

// iOS drops all speech and sound until each has once been started inside a tap. Ours start later,
// when Python has answered, so every page starts both in silence.
for (const type of ["pointerup", "touchend", "click", "keyup"]) {
  addEventListener(type, wakeVoiceAndSound, { capture: true, passive: true });
}

function wakeVoiceAndSound({ type, isTrusted }) {
  if (!isTrusted) return;
  const isEarly = !maySpeak;
  // Only a click is sure to count: the others also end a drag, so they are tried again.
  maySpeak ||= type === "click";
  const speech = window.speechSynthesis;
  if (isEarly && speech && !speech.speaking && !speech.pending) {
    utter("", { voice: speech.getVoices().find((each) => each.localService), volume: 0 });
    if (unheard) speak(...unheard);
  }
  // Sleep or a call stops the sound again.
  if (isEarly || (hasChimed && audio?.state !== "running")) {
    startAudio().then(() => hasChimed || audio.suspend(), () => {});
  }
}

async function startAudio() {
  audio ??= new AudioContext();
  await audio.resume();
}

export const isSpeaking = () =>
  performance.now() - spokenAt < LONGEST_SENTENCE_MS && window.speechSynthesis.speaking;

export async function chime(name) {
  const askedAt = performance.now();
  hasChimed = true;
  await startAudio();
  if (performance.now() - askedAt > LATEST_CHIME_MS) return;
  TUNES[name].forEach((pitch, place) => {
    const start = audio.currentTime + place * 0.13;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.12, start, 0.01);
    volume.gain.setTargetAtTime(0, start + 0.08, 0.06);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}

// Resolves to whether the device could.
export async function speak(text, language) {
  const speech = window.speechSynthesis;
  if (!speech) return false;
  unheard = maySpeak ? null : [text, language];
  if (!speech.getVoices().length) {
    await new Promise((done) => {
      speech.addEventListener("voiceschanged", done, { once: true });
      setTimeout(done, 1000);
    });
  }
  const voice = bestVoice(speech.getVoices(), language);
  if (!voice) return false;
  speech.cancel();
  spokenAt = performance.now();
  // A voice would say the halves of a word with a soft hyphen as two words.
  const plain = text.replace(/\p{Cf}/gu, "").replace(/\s+/g, " ").trim();
  return utter(plain, { voice, lang: voice.lang, rate: 0.92 });
}

function utter(text, manner) {
  const sentence = Object.assign(new SpeechSynthesisUtterance(text), manner);
  return new Promise((done) => {
    sentence.onstart = () => (maySpeak = true);
    sentence.onend = () => done(true);
    sentence.onerror = ({ error }) => done(["canceled", "interrupted", "not-allowed"].includes(error));
    speechSynthesis.speak(sentence);
  });
}

// Voices that send the text to a server are never used. iOS calls every voice the default.
function bestVoice(voices, language) {
  const accentOf = (tag) => tag.toLowerCase().replace("_", "-");
  const own = navigator.languages.map(accentOf);
  const [tongue] = language.split("-");
  const nearby = own.map((tag) => `${tongue}-${tag.split("-").at(-1)}`);
  const accents = [accentOf(language), ...own, ...nearby, ...HOME_ACCENTS].filter((tag) => tag.includes("-"));
  const faults = (voice) => {
    const names = `${voice.name} ${voice.voiceURI}`;
    const place = accents.indexOf(accentOf(voice.lang));
    return [
      ODD_VOICES.test(names),
      place < 0 ? accents.length : place,
      !/premium|enhanced|natural/i.test(names),
      !voice.default,
    ].reduce((sum, fault) => sum * 1000 + Number(fault), 0);
  };
  return voices
    .filter((voice) => voice.localService && accentOf(voice.lang).split("-")[0] === tongue)
    .sort((one, other) => faults(one) - faults(other))[0];
}
