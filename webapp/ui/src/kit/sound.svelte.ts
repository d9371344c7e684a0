// The sound switch. Nothing is loaded or started for somebody who has not asked for sound.
import { recall, remember } from "../platform/storage";
import type { Cue } from "./cues";

class Sound {
  on = $state(recall<boolean>("sound") ?? false);
  #audio: AudioContext | null = null;

  constructor() {
    // A browser lets audio start, or go on after a break, only within a tap.
    document.addEventListener("click", () => this.#wake(), true);
  }

  toggle(): void {
    this.on = !this.on;
    remember("sound", this.on);
    this.#wake();
    this.play("gain");
  }

  play(name: Cue): void {
    const audio = this.#audio;
    if (!this.on || !audio) return;
    import("./synth").then(
      ({ playCue }) => playCue(audio, name),
      () => {},
    );
  }

  #wake(): void {
    if (!this.on) return;
    this.#audio ??= new AudioContext();
    this.#audio.resume().catch(() => {});
  }
}

export const sound = new Sound();
