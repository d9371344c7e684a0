// Small memories of this device. Storage may be refused, and frames of different accounts may share it.
import { launch } from "./bridge";

const keyOf = (name: string) => `firefrost:${launch.userId}:${name}`;

export function recall<T>(name: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // Nothing that is kept here is needed for play.
  }
}

/** This person's alone. */
export function forgetAll(): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(keyOf(""))) localStorage.removeItem(key);
    }
  } catch {
    // Storage that is refused holds nothing.
  }
}
