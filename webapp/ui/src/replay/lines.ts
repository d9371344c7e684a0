// How each player's line is drawn. Its dashes and its mark tell it apart where colour cannot.
import "./lines.css";

export const LINES = [
  { dashes: "none", mark: "M-4 0a4 4 0 108 0 4 4 0 10-8 0" },
  { dashes: "6 3", mark: "M-3.5-3.5h7v7h-7z" },
  { dashes: "2 2", mark: "M0-5l4.5 8h-9z" },
  { dashes: "8 2 2 2", mark: "M0-5l5 5-5 5-5-5z" },
  { dashes: "3 4", mark: "M0 5l4.5-8h-9z" },
  { dashes: "12 2", mark: "M-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z" },
];
