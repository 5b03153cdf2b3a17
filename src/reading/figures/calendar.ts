import type { Span } from "./span.ts";
import { DAY, factor, MONTH, type Unit } from "./units.ts";

const DAY_MS = 86_400_000;

/** Days since 1970, which is how figures hold a date. Months count from 1 and may overflow. */
export function dayNumber(year: number, month: number, day: number): number {
  return Date.UTC(year, month - 1, day) / DAY_MS;
}

/** The day that a moment falls on, in UTC. */
export function dayOf(moment: Date): number {
  return Math.floor(moment.getTime() / DAY_MS);
}

/** Midnight UTC on a day. */
export function dateOf(day: number): Date {
  return new Date(day * DAY_MS);
}

/** A day's year, month and day of the month. */
export function partsOf(day: number): [number, number, number] {
  const date = dateOf(day);
  return [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
}

/** The days of some whole months. */
export function monthsFrom(year: number, month: number, count: number): Span {
  return { low: dayNumber(year, month, 1), high: dayNumber(year, month + count, 0) };
}

/** The time from one day to another. Months and years turn on the anniversary. */
export function elapsed(from: number, to: number, unit: Unit): number {
  if (unit.size < MONTH.size || !Number.isFinite(from)) return (to - from) * factor(DAY, unit);
  const [[y1, m1, d1], [y2, m2, d2]] = [partsOf(from), partsOf(to)];
  return (12 * (y2 - y1) + (m2 - m1) + (d2 - d1) / 31) * factor(MONTH, unit);
}
