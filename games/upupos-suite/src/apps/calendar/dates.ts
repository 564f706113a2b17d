import { InputError, itemAt, range } from '@retro/core';
import { mention } from '../../system/commands.ts';

export interface Month {
  readonly year: number;
  /** From 1. */
  readonly month: number;
}

export interface CalendarDate extends Month {
  readonly day: number;
}

export type DateForm = 'Y' | 'Y/M' | 'Y/M/D';

const LAST_YEAR = 9999;

export const WEEKDAYS: readonly string[] = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

const MONTH_NAMES = 'January February March April May June July August September October November December'.split(' ');

/** By `month/day`. */
const FESTIVALS: Readonly<Record<string, string>> = {
  '1/1': "New Year's Day",
  '2/14': "Valentine's Day",
  '3/8': "Women's Day",
  '3/12': 'Arbor Day',
  '4/1': "April Fools' Day",
  '4/5': 'Tomb-sweeping Day',
  '5/1': 'Labor Day',
  '5/4': 'Chinese Youth Day',
  '6/1': "Children's Day",
  '8/1': 'Army Day',
  '9/10': "Teacher's Day",
  '10/1': 'National Day',
  '10/31': 'Halloween',
  '12/25': 'Christmas Day',
};

export function festivalOn(month: number, day: number): string | undefined {
  return FESTIVALS[`${month}/${day}`];
}

export function monthName({ year, month }: Month): string {
  return `${itemAt(MONTH_NAMES, month - 1)} ${year}`;
}

export function daysIn({ year, month }: Month): number {
  if (month !== 2) return [4, 6, 9, 11].includes(month) ? 30 : 31;
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
}

export function dayOfYear({ year, month, day }: CalendarDate): number {
  return range(month - 1).reduce((days, earlier) => days + daysIn({ year, month: earlier + 1 }), day);
}

/** From 0 for Sunday. The first day of year 1 was a Monday. */
export function weekdayOf(date: CalendarDate): number {
  const years = date.year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return (365 * years + leapDays + dayOfYear(date)) % 7;
}

function checkYear(year: number): void {
  if (year < 1 || year > LAST_YEAR) throw new InputError(`The year must be from 1 to ${LAST_YEAR}.`);
}

export function monthsLater({ year, month }: Month, months: number): Month {
  const count = 12 * year + month - 1 + months;
  checkYear(Math.floor(count / 12));
  return { year: Math.floor(count / 12), month: (count % 12) + 1 };
}

/** What the form leaves out is 1. Dashes and dots serve as well as slashes. */
export function parseDate(text: string, form: DateForm): CalendarDate {
  const length = form.split('/').length;
  const expected = `the form ${form}, such as ${['2019', '12', '25'].slice(0, length).join('/')}`;
  if (text === '') throw new InputError(`A date is missing: give it in ${expected}.`);
  const parts = text.split(/(?<=\d)[-/.]/).map((part) => part.trim());
  if (parts.length !== length || !parts.every((part) => /^-?\d+$/.test(part))) {
    throw new InputError(`${mention(text)} is not in ${expected}.`);
  }
  const [year = 1, month = 1, day = 1] = parts.map(Number);
  const date = { year, month, day };
  checkYear(year);
  if (month < 1 || month > 12) throw new InputError('The month must be from 1 to 12.');
  if (day < 1 || day > 31) throw new InputError('The day must be from 1 to 31.');
  if (day > daysIn(date)) {
    const reason = month === 2 ? `: ${year} is ${daysIn(date) === 29 ? 'a' : 'not a'} leap year` : '';
    throw new InputError(`${monthName(date)} has ${daysIn(date)} days${reason}.`);
  }
  return date;
}
