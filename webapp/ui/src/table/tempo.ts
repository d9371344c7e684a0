// How long the table's shows last.
export const FAST_TEMPO = 4;

/** How many times quicker than usual. */
export const tempoOf = ({ fast }: { fast?: boolean }) => (fast ? FAST_TEMPO : 1);

export const LAST_LOOK_MS = 3500;
