import { useEffect, useSyncExternalStore } from 'react';

const TONES = { urgent: { hertz: [988, 740, 988, 740], everyMs: 3000 }, warn: { hertz: [660, 880], everyMs: 20_000 } };
const NOTE_SECONDS = 0.22;

let speaker: AudioContext | undefined;
const audio = (): AudioContext => (speaker ??= new AudioContext());

function chime(hertz: number[]): void {
  const context = audio();
  hertz.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { frequency, type: 'triangle' });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.05, start + NOTE_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  });
}

/** Browsers allow sound only after a touch or a key, so any of them unblocks it. */
function watchSpeaker(listener: () => void): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  audio().addEventListener('statechange', listener, { signal });
  for (const gesture of ['click', 'keydown', 'touchend'])
    addEventListener(gesture, () => void audio().resume(), { signal, capture: true });
  return () => watching.abort();
}

/** Rings again and again while `level` is set, and at once for each new `occasion`. Says whether sound is blocked. */
export function useAlarmSound(level: keyof typeof TONES | undefined, occasion: string): boolean {
  const blocked = useSyncExternalStore(watchSpeaker, () => audio().state !== 'running');
  useEffect(() => {
    if (!level || blocked) return undefined;
    const { hertz, everyMs } = TONES[level];
    chime(hertz);
    const timer = setInterval(() => chime(hertz), everyMs);
    return () => clearInterval(timer);
  }, [level, occasion, blocked]);
  return blocked;
}
