/** `Array.prototype.at` came after the oldest web view that we run in. */
export const last = <T>(items: T[]): T | undefined => items[items.length - 1];
