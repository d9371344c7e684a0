export const percent = (chance: number) => `${Math.round(chance * 100)}%`;
