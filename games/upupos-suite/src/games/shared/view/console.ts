// The card in which the game speaks and takes typed moves, and the one that replaces it at the end.
import type { Field } from '@retro/cabinet/contract';
import { type Rect, rect, shortened } from '@retro/core';
import { cached, drawText, font8x8, font8x16, type Sprite, Surface, textCells, wrapText } from '@retro/display';
import type { Outcome } from '../rules/game.ts';
import { paintMedal } from './medal.ts';
import { type Hue, tone } from './palette.ts';
import { arranged, type Button, cardSurface, type Drawing, drawButtons, spriteIn } from './widgets.ts';

export interface Message {
  readonly text: string;
  readonly tone: 'plain' | 'hint' | 'problem';
}

export interface Prompt {
  readonly example: string;
  /** Set while the player is typing. */
  readonly typed?: { readonly text: string; readonly caret: number };
}

const LINE = 16;
const PADDING = 8;
const PROMPT_HEIGHT = 24;
const MAX_TYPED_LENGTH = 400;

const MESSAGE_HUES = { plain: 'slate', hint: 'green', problem: 'red' } as const;
const OUTCOME_HUES = { won: 'green', lost: 'red', drawn: 'cyan', over: 'yellow' } as const;

function linesOf(text: string, width: number): string[] {
  return wrapText(text, Math.floor((width - 2 * PADDING) / 8));
}

const messageCard = cached((text: string, hue: Hue, width: number, height: number) => {
  const surface = cardSurface(width, height, tone(hue, 0.5));
  linesOf(text, width).forEach((line, index) => {
    drawText(surface, line, PADDING, 6 + index * LINE, {
      font: font8x16,
      colour: tone(hue, hue === 'slate' ? 0.95 : 0.85),
    });
  });
  return surface;
}, 4);

/** `caret` is negative while nothing is being typed. */
const promptLine = cached((text: string, caret: number, width: number) => {
  const surface = new Surface(width, PROMPT_HEIGHT - 3, tone('slate', 0.05));
  surface.fill(tone('slate', 0.4), rect(0, 0, width, 1));
  const before = textCells(text.slice(0, Math.max(0, caret)));
  const left = 16 - 8 * Math.max(0, before - Math.floor(width / 8) + 3);
  if (caret >= 0) surface.fill(tone('yellow', 0.6), rect(left + 8 * before, 18, 8, 2));
  drawText(surface, '>', left - 16, 3, { font: font8x16, colour: tone('yellow', 0.6) });
  drawText(surface, text, left, 3, { font: font8x16, colour: tone('slate', caret < 0 ? 0.8 : 1) });
  return surface;
}, 4);

/** A long message takes the prompt's line too, unless the player is typing. */
export function drawConsole(area: Rect, message: Message, prompt: Prompt | undefined): Drawing & { field?: Field } {
  const card = spriteIn(messageCard(message.text, MESSAGE_HUES[message.tone], area.width, area.height), area);
  if (!prompt) return { sprites: [card], targets: [] };
  const { typed, example } = prompt;
  const line = rect(area.x + PADDING, area.y + area.height - PROMPT_HEIGHT, area.width - 2 * PADDING, PROMPT_HEIGHT);
  const hasRoom = 4 + linesOf(message.text, area.width).length * LINE <= area.height - PROMPT_HEIGHT;
  const shown = promptLine(
    typed?.text ?? shortened(`or type ${example}`, line.width / 8 - 2),
    typed?.caret ?? -1,
    line.width,
  );
  const label = `Type a move, such as ${example}`;
  return {
    sprites: typed || hasRoom ? [card, spriteIn(shown, line)] : [card],
    targets: [
      { id: 'type', label, area: rect(area.x, line.y - 20, area.width, PROMPT_HEIGHT + 20), pointerOnly: true },
    ],
    field: typed && { label, area: line, maxLength: MAX_TYPED_LENGTH },
  };
}

const resultCard = cached((kind: Outcome['kind'], heading: string, detail: string, width: number, height: number) => {
  const hue = OUTCOME_HUES[kind];
  const surface = cardSurface(width, height, tone(hue, 0.55));
  const lines = linesOf(detail, width).slice(0, Math.floor((height - 78) / LINE));
  const spare = height - 78 - lines.length * LINE;
  const medal = spare < 80 ? 0 : Math.min(140, spare - 24);
  const top = Math.max(8, (spare + medal) >> 1);
  if (medal > 0)
    paintMedal(surface, kind, { x: width / 2, y: top - medal * (kind === 'lost' ? 0.5 : 0.65) }, medal / 3);
  const big = { font: font8x8, colour: tone(hue, 0.65), shadow: tone(hue, 0.2), scale: 2, align: 'centre' } as const;
  drawText(surface, heading, width / 2, top, big);
  lines.forEach((line, index) => {
    drawText(surface, line, width / 2, top + 22 + index * LINE, {
      font: font8x16,
      colour: tone('slate', 0.95),
      align: 'centre',
    });
  });
  return surface;
}, 2);

export interface Result {
  readonly outcome: Outcome;
  readonly detail: string;
  readonly isRecord: boolean;
}

export function drawResult(
  area: Rect,
  { outcome, detail, isRecord }: Result,
  ownButton: Omit<Button, 'area'> | undefined,
  focus: string | undefined,
): Drawing {
  const { heading, score } = outcome;
  // A game for points earns gold only with a record, and no medal without a point.
  const kind = score === 0 ? 'lost' : score !== undefined && !isRecord ? 'drawn' : outcome.kind;
  const card: Sprite = spriteIn(resultCard(kind, heading, detail, area.width, area.height), area);
  const buttons: Omit<Button, 'area'>[] = [
    { id: 'again', label: 'Play again', hue: 'yellow' },
    { id: 'share', label: 'Share' },
    ...(ownButton ? [ownButton] : []),
  ];
  const row = rect(area.x + 4, area.y + area.height - 48, area.width - 8, 42);
  const { sprites, targets } = drawButtons(arranged(buttons, row), focus);
  return { sprites: [card, ...sprites], targets };
}
