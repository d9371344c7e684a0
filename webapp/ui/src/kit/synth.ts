// Every sound is a few plucked notes, so there is nothing to download.
import type { Cue } from "./cues";

type Note = [startsAt: number, lasts: number, hertz: number, slidesTo?: number];

const VOLUME = 0.16;

const arpeggio = (gap: number, lasts: number, ...pitches: number[]) =>
  pitches.map((hertz, index): Note => [index * gap, lasts, hertz]);

const TUNES: Record<Cue, Note[]> = {
  select: [[0, 0.06, 660, 880]],
  play: [[0, 0.11, 320, 130]],
  refuse: arpeggio(0.11, 0.14, 220, 175),
  turn: arpeggio(0.11, 0.35, 587, 880),
  count: [[0, 0.1, 494]],
  gain: arpeggio(0.06, 0.22, 784, 988, 1319),
  steal: [[0, 0.28, 200, 900], ...arpeggio(0.2, 0.3, 392, 1175)],
  hit: [[0, 0.25, 180, 55], ...arpeggio(0.04, 0.12, 2637, 2093, 2349)],
  win: arpeggio(0.13, 0.6, 523, 659, 784, 1047, 784, 1047, 1319),
};

export function playCue(audio: AudioContext, name: Cue): void {
  for (const [startsAt, lasts, hertz, slidesTo] of TUNES[name]) {
    const start = audio.currentTime + startsAt;
    const [voice, envelope] = [audio.createOscillator(), audio.createGain()];
    voice.type = "triangle";
    voice.frequency.setValueAtTime(hertz, start);
    if (slidesTo) voice.frequency.exponentialRampToValueAtTime(slidesTo, start + lasts);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + lasts);
    voice.connect(envelope).connect(audio.destination);
    voice.start(start);
    voice.stop(start + lasts);
  }
}
