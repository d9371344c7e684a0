// The server may offer a game that is played in the chat alone.
const screens = Object.keys(import.meta.glob("../games/*/index.ts"));

export const hasScreen = (game: string) => screens.includes(`../games/${game}/index.ts`);
