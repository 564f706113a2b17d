import { InputError } from '@retro/core';
import { askLine, attempt, isQuit, mention, splitWord } from '../../system/commands.ts';
import { closestName } from '../../system/suggest.ts';
import type { App, System } from '../../system/system.ts';
import { draftLink, inked, type Line, link } from '../../system/text.ts';
import {
  type CalendarDate,
  type DateForm,
  dayOfYear,
  festivalOn,
  type Month,
  monthsLater,
  parseDate,
  WEEKDAYS,
  weekdayOf,
} from './dates.ts';
import { monthGrid } from './grid.ts';

/** A flag takes a date in some form, or moves by some months, or else returns to today. */
interface Flag {
  readonly name: string;
  readonly summary: string;
  readonly form?: DateForm;
  readonly months?: number;
}

const FLAGS: readonly Flag[] = [
  { name: '-y', form: 'Y', summary: 'January of that year' },
  { name: '-m', form: 'Y/M', summary: 'that month' },
  { name: '-d', form: 'Y/M/D', summary: 'the facts of that day' },
  { name: '-next', months: 1, summary: 'one month later' },
  { name: '-pre', months: -1, summary: 'one month earlier' },
  { name: '-next-y', months: 12, summary: 'one year later' },
  { name: '-pre-y', months: -12, summary: 'one year earlier' },
  { name: '-today', summary: 'back to today' },
];

const FLAG_NAMES = FLAGS.map(({ name }) => name);

/** The month to show, and the day in it that was asked about. */
function choose(operands: string, current: Month, today: CalendarDate): { month: Month; date?: CalendarDate } {
  const [name, value] = splitWord(operands.normalize('NFKC').trim());
  if (name === '') return { month: current };
  const flag = FLAGS.find((candidate) => candidate.name === name);
  if (!flag) {
    const meant = closestName(name, FLAG_NAMES);
    throw new InputError(`Unknown flag ${mention(name)}. ${meant ? `Did you mean ${meant}? ` : ''}See "man cal".`);
  }
  if (flag.form) {
    const date = parseDate(value.trim(), flag.form);
    return flag.form === 'Y/M/D' ? { month: date, date } : { month: date };
  }
  if (value !== '') throw new InputError(`${name} takes nothing after it.`);
  return flag.months ? { month: monthsLater(current, flag.months) } : { month: today, date: today };
}

function describe(date: CalendarDate): Line {
  const festival = festivalOn(date.month, date.day);
  return [
    `${date.year}/${date.month}/${date.day} is a `,
    inked('yellow', WEEKDAYS[weekdayOf(date)] ?? ''),
    `, day ${dayOfYear(date)} of the year.`,
    inked('lightMagenta', festival ? ` It is ${festival}.` : ''),
  ];
}

function showCalendar({ terminal, clock, calendar }: System, operands: string): void {
  const today = parseDate(clock.today(), 'Y/M/D');
  let chosen: ReturnType<typeof choose> = { month: calendar.month ?? today };
  try {
    chosen = choose(operands, chosen.month, today);
    calendar.month = chosen.month;
  } finally {
    // A refusal is shown under the month that stays current.
    terminal.clear();
    terminal.print(monthGrid(chosen.month, chosen.date ?? today));
  }
  if (chosen.date) terminal.print(describe(chosen.date));
}

/** The calendar at a prompt of its own, for the guide. An empty line leaves. */
export async function browseCalendar(system: System): Promise<void> {
  const { terminal } = system;
  const question = {
    place: 'Calendar',
    choices: [link('today', '-today'), draftLink('go to…', '-m '), link('back', '')],
  };
  let line = 'cal';
  while (line.trim() !== '' && !isQuit(line)) {
    const operands = line.replace(/^\s*cal\b/, '');
    await attempt(terminal, () => showCalendar(system, operands));
    line = (await askLine(terminal, [inked('lightGreen', 'A flag, or Enter to go back: ')], question)) ?? 'cal';
  }
}

export const calendar: App = {
  flags: FLAGS.map(({ name, form }) => (form ? `${name} ` : name)),
  manual: {
    description: 'Shows the current month, at first today’s, with its festivals. Years run from 1 to 9999.',
    entries: FLAGS.map(({ name, form, summary }) => ({
      label: form ? [draftLink(name, `cal ${name} `), ` ${form}`] : [link(name, `cal ${name}`)],
      summary,
    })),
    examples: ['cal -m 2018/10', 'cal -d 2019/12/25'],
  },
  run: showCalendar,
};
