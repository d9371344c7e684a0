import type { Entity } from "../types";

export interface Span {
  text: string;
  entity?: Entity;
  children: Span[];
}

/** Entities come sorted, outer ones first, and count UTF-16 units just as JavaScript's strings do. */
export function nest(text: string, entities: Entity[], start = 0, end = text.length): Span[] {
  const spans: Span[] = [];
  let position = start;
  entities.forEach((entity, index) => {
    if (entity.offset < position || entity.offset >= end) return;
    const stop = Math.min(entity.offset + entity.length, end);
    const children = nest(text, entities.slice(index + 1), entity.offset, stop);
    spans.push({ text: text.slice(position, entity.offset), children: [] });
    spans.push({ text: text.slice(entity.offset, stop), entity, children });
    position = stop;
  });
  return [...spans, { text: text.slice(position, end), children: [] }].filter((span) => span.text);
}
