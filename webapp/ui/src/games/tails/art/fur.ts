/** Base and shade for each look. The last is the Trickster's. */
export const FURS = [
  ["#e0474c", "#ad2c3b"],
  ["#4388e6", "#2a5cb5"],
  ["#45a65a", "#277542"],
  ["#f5c93a", "#c29214"],
  ["#9b63dd", "#6d3cad"],
  ["#f68b2e", "#c55d16"],
  ["#858399", "#55526b"],
];

export const TRICKSTER_LOOK = 6;
