import * as v from 'valibot';

/** A calendar day as `YYYY-MM-DD`. */
export type Day = string;

const MILLISECONDS_A_DAY = 86_400_000;

function dayAfter(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * MILLISECONDS_A_DAY).toISOString().slice(0, 10);
}

const NOT_A_DAY = 'must be a date such as 2027-01-31';

export const daySchema: v.GenericSchema<unknown, Day> = v.pipe(
  v.string(NOT_A_DAY),
  v.check(
    (day) => /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day)) && dayAfter(day, 0) === day,
    NOT_A_DAY,
  ),
);

/** The day on the player's own calendar. */
export function dayOf(moment: Date): Day {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function dailySeed(challenge: string, day: Day): string {
  return `daily/${challenge}/${day}`;
}

/** Days in a row up to today. A streak stands until today is over. */
export function streakLength(playedDays: readonly Day[], today: Day): number {
  const played = new Set(playedDays);
  let length = 0;
  for (let day = played.has(today) ? today : dayAfter(today, -1); played.has(day); day = dayAfter(day, -1)) {
    length++;
  }
  return length;
}
