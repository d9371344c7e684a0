/** Nobody is ahead while all are level. */
export const isAhead = (score: number, scores: number[]) =>
  score === Math.max(...scores) && score > Math.min(...scores);
