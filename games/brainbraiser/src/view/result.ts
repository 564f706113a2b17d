import type { Layout, Picture, Target } from '@retro/cabinet/contract';
import { centreOf, inset, itemAt, type Rect, rect } from '@retro/core';
import { confetti, type Frame, Surface } from '@retro/display';
import { leaderOf, type State } from '../rules/rules.ts';
import { nameOf, outcomeText, type Words } from '../words/index.ts';
import { moodOf, portraitOf, scoreSprite } from './cards.ts';
import { at, buttons, drawPlate, drawWell, fittingScale, gridCell, write } from './chrome.ts';
import { BLACK, CYAN, GREEN, PALE, PINK, PLAYER_COLOURS, SLATE, STEEL, VIOLET, WHITE, YELLOW } from './colours.ts';
import { drawCentred } from './numerals.ts';
import { playLayout } from './play-layout.ts';

const PANEL = { width: 444, height: 196 };
const CHOICES = ['again', 'retry', 'setup', 'share'] as const;
export const CONFETTI_MILLISECONDS = 3500;

/** A bar for each move: up where player 1 led, down where player 2 did. Swaps are marked. */
function drawLeads(surface: Surface, area: Rect, history: readonly State[]): void {
  const leads = history.map(({ scores }) => scores[0] - scores[1]);
  const greatest = leads.reduce((most, lead) => Math.max(most, Math.abs(lead)), 1);
  const middle = area.y + (area.height >> 1);
  const step = area.width / history.length;
  history.forEach(({ events }, index) => {
    const lead = itemAt(leads, index);
    const x = Math.round(area.x + index * step);
    const width = Math.max(1, Math.round(area.x + (index + 1) * step) - x - (step > 3 ? 1 : 0));
    const height = Math.ceil((Math.abs(lead) / greatest) * (area.height / 2 - 2));
    if (events[0]?.type === 'swap') surface.fill(VIOLET, rect(x, area.y, width, area.height));
    surface.fill(lead > 0 ? CYAN : YELLOW, rect(x, lead > 0 ? middle - height : middle + 1, width, height));
  });
  surface.fill(STEEL, rect(area.x, middle, area.width, 1));
}

export function resultPanel(history: readonly State[], words: Words): Surface {
  const state = itemAt(history, history.length - 1);
  const surface = new Surface(PANEL.width, PANEL.height, BLACK);
  const winner = leaderOf(state);
  const { bright, dark } = winner === undefined ? { bright: PALE, dark: STEEL } : PLAYER_COLOURS[winner];
  const outcome = outcomeText(words, state);
  const middle = PANEL.width / 2;
  drawPlate(surface, inset(surface.bounds, 2, 1), SLATE, bright, dark);
  drawPlate(surface, rect(2, 1, PANEL.width - 4, 28), bright, WHITE, dark);
  write(surface, outcome, middle, 8, { colour: BLACK, scale: 1 + fittingScale(outcome, 280), scaleY: 2 });
  for (const player of [0, 1] as const) {
    const side = player === 0 ? -1 : 1;
    const well = rect(middle + side * 62 - 48, 41, 96, 26);
    const portrait = portraitOf(state.seats[player], player, moodOf(state, undefined, player));
    drawCentred(surface, portrait, middle + side * 164, 52);
    write(surface, nameOf(words, state, player), middle + side * 164, 73, { colour: PLAYER_COLOURS[player].bright });
    drawWell(surface, well);
    drawCentred(surface, scoreSprite(state.scores[player], player), centreOf(well).x, centreOf(well).y);
  }
  write(surface, ':', middle + 2, 47, { scale: 2, scaleY: 2 });
  const chart = rect(12, 97, PANEL.width - 24, 59);
  write(surface, words.lead, middle, 86, { colour: PALE });
  drawWell(surface, chart);
  drawLeads(surface, inset(chart, 4, 2), history);
  return surface;
}

interface Result {
  readonly table: Frame;
  readonly panel: Surface;
  readonly layout: Layout;
  readonly words: Words;
  readonly focus: string | undefined;
  /** Milliseconds into the confetti. */
  readonly age: number;
}

export function drawResult({ table, panel, layout, words, focus, age }: Result): Picture {
  const { board } = playLayout(layout);
  const place = { x: board.x + ((board.width - PANEL.width) >> 1), y: board.y + ((board.height - PANEL.height) >> 1) };
  const row = rect(place.x + 12, place.y + 161, PANEL.width - 24, 28);
  const targets: Target[] = CHOICES.map((id, index) => ({
    id,
    label: words.buttons[id],
    area: gridCell(row, CHOICES.length, 1, index),
  }));
  const { mode, palette, background } = table;
  const sprites = [
    ...table.sprites,
    at(panel, place),
    ...buttons(targets, focus),
    ...confetti(background.bounds, age / CONFETTI_MILLISECONDS, [CYAN, YELLOW, PINK, GREEN, WHITE], 6, 3),
  ];
  return { mode, palette, background, sprites, targets };
}
