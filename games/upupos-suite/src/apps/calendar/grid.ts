import { range } from '@retro/core';
import { isNarrow, isShort, joined, padded, rule, sideBySide } from '../../system/layout.ts';
import { type Block, inked, type Line, link, type Span } from '../../system/text.ts';
import { type CalendarDate, daysIn, festivalOn, type Month, monthName, WEEKDAYS, weekdayOf } from './dates.ts';

const BAR = inked('lightBlue', '│');

const STEPS: Line = [
  link('◀◀ year', 'cal -pre-y'),
  '  ',
  link('◀ month', 'cal -pre'),
  '   ',
  link('month ▶', 'cal -next'),
  '  ',
  link('year ▶▶', 'cal -next-y'),
];

/** A month with its festivals. The `marked` day, if it is in that month, stands in brackets. */
export function monthGrid(shown: Month, marked: CalendarDate): Block {
  const { year, month } = shown;
  const offset = weekdayOf({ ...shown, day: 1 });
  const length = daysIn(shown);
  const festivals = range(length).flatMap((index): Line[] => {
    const name = festivalOn(month, index + 1);
    return name ? [[inked('lightMagenta', `* ${name} of ${month}/${index + 1}`)]] : [];
  });

  const cell = (day: number, weekday: number, width: number): Span => {
    if (day < 1 || day > length) return { text: ' '.repeat(width) };
    const isMarked = marked.year === year && marked.month === month && marked.day === day;
    const festival = festivalOn(month, day);
    const number = String(day).padStart(2);
    const margin = ' '.repeat((width - 4) / 2);
    const text = margin + (isMarked ? `[${number}]` : ` ${number}${festival ? '*' : ' '}`) + margin;
    const reply = `cal -d ${year}/${month}/${day}`;
    if (isMarked) return { text, reply, ink: 'black', paper: 'yellow' };
    return { text, reply, ink: festival ? 'lightMagenta' : weekday % 6 === 0 ? 'brown' : 'white' };
  };

  return (room) => {
    const cellWidth = isNarrow(room) ? 4 : 6;
    const width = 7 * (cellWidth + 1) + 1;
    const across = ([left, middle, right]: string): Line => [
      inked(
        'lightBlue',
        `${left}${range(7)
          .map(() => '─'.repeat(cellWidth))
          .join(middle)}${right}`,
      ),
    ];
    const row = (cells: readonly Line[]): Line => [BAR, ...cells.flatMap((part) => joined(part, [BAR]))];
    const [between, title] = [across('├┼┤'), `${year}/${month}  ${monthName(shown)}`];
    const weeks = range(Math.ceil((offset + length) / 7)).flatMap((week) => [
      ...(week === 0 || !isShort(room) ? [between] : []),
      row(range(7).map((weekday) => [cell(7 * week + weekday - offset + 1, weekday, cellWidth)])),
    ]);
    const grid = [
      rule(width, '┌─┐', title),
      row(WEEKDAYS.map((name) => padded([inked('yellow', name.slice(0, 3))], cellWidth, 'centre'))),
      ...weeks,
      across('└┴┘'),
      padded(STEPS, width, 'centre'),
    ];
    return isNarrow(room) ? [...grid, '', ...festivals] : sideBySide(grid, width + 2, ['', ...festivals]);
  };
}
