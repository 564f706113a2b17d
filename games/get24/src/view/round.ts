import type { Layout, Picture, Target } from '@retro/cabinet/contract';
import { inset, itemAt, type Rect, rect } from '@retro/core';
import { runningValue } from '../rules/composing.ts';
import { currentHand, MAX_ANSWER_LENGTH, type State } from '../rules/rules.ts';
import { cardSprite } from './cards.ts';
import { COLOUR } from './colours.ts';
import { type Entry, entryLine } from './entry-line.ts';
import { type Button, boxSprite, buttonSprite, cells, frameSize, onTable } from './furniture.ts';
import { paragraph, textAt } from './lettering.ts';
import { strip } from './strip.ts';

export interface Message {
  readonly text: string;
  readonly tone: 'plain' | 'good' | 'bad';
}

export interface RoundLook {
  readonly layout: Layout;
  readonly now: number;
  readonly entry: Entry;
  readonly used: readonly boolean[];
  readonly message: Message;
  readonly focus?: string;
  /** See `cardSprite`. */
  readonly dealt?: number;
  readonly hintKey?: string;
}

interface Places {
  readonly prompt: Rect;
  readonly cards: readonly Rect[];
  readonly field: Rect;
  readonly message: Rect;
  readonly keys: readonly Rect[];
  readonly actions: readonly Rect[];
}

export const TONES = { plain: COLOUR.cream, good: COLOUR.lime, bad: COLOUR.salmon } as const;

function placesFor(layout: Layout): Places {
  if (layout.kind === 'portrait') {
    const { height } = frameSize(layout);
    return {
      prompt: rect(8, 36, 304, 16),
      cards: cells(rect(44, 58, 232, height - 302), 2, 2, 10),
      field: rect(8, height - 232, 304, 44),
      message: rect(8, height - 186, 304, 36),
      keys: cells(rect(9, height - 146, 302, 92), 4, 2, 6),
      actions: cells(rect(9, height - 46, 302, 36), 3, 1, 7),
    };
  }
  if (layout.kind === 'landscape') {
    return {
      prompt: rect(10, 38, 330, 16),
      cards: cells(rect(10, 60, 328, 96), 4, 1, 8),
      field: rect(10, 168, 330, 44),
      message: rect(10, 216, 330, 40),
      keys: cells(rect(352, 44, 278, 116), 4, 2, 6),
      actions: [rect(352, 168, 278, 38), ...cells(rect(352, 214, 278, 38), 2, 1, 6)],
    };
  }
  return {
    prompt: rect(0, 42, 640, 16),
    cards: cells(rect(66, 68, 508, 132), 4, 1, 20),
    field: rect(66, 216, 508, 46),
    message: rect(20, 264, 600, 32),
    keys: cells(rect(66, 298, 508, 44), 8, 1, 7),
    actions: cells(rect(66, 352, 508, 32), 3, 1, 8),
  };
}

/** The id of a key that writes is `write:` and its character. */
const KEYS: readonly Omit<Button, 'area'>[] = [
  { id: 'write:+', label: 'Plus', text: '+' },
  { id: 'write:-', label: 'Minus', text: '-' },
  { id: 'write:×', label: 'Times', text: '×' },
  { id: 'write:÷', label: 'Divided by', text: '÷' },
  { id: 'write:(', label: 'Open bracket', text: '(' },
  { id: 'write:)', label: 'Close bracket', text: ')' },
  { id: 'erase', label: 'Erase', text: '←' },
  { id: 'check', label: 'Check the answer', text: '=24', primary: true },
];

export function promptOf(state: State): string {
  return `Here are four numbers: ${currentHand(state).join(' ')}`;
}

export function replyMessage({ reply }: State): Message | undefined {
  if (!reply) return undefined;
  return { text: reply.message, tone: reply.kind === 'hint' ? 'plain' : reply.kind === 'right' ? 'good' : 'bad' };
}

export function drawRound(state: State, look: RoundLook): Picture {
  const { layout, entry, used, focus, hintKey } = look;
  const size = frameSize(layout);
  const places = placesFor(layout);
  const hand = currentHand(state);
  const cards: Target[] = hand.map((value, index) => ({
    id: `card:${index}`,
    label: `Card ${value}`,
    area: itemAt(places.cards, index),
    selected: used[index],
  }));
  const actions = [
    { id: 'claim', label: 'No solution', text: hintKey ? 'No solution (0)' : undefined },
    { id: 'hint', label: 'Hint', text: hintKey ? `Hint (${hintKey})` : undefined },
    { id: 'give-up', label: 'Give up' },
  ].map((action, index) => ({
    ...action,
    area: itemAt(places.actions, index),
    ...(layout.kind === 'portrait' && { text: undefined }),
  }));
  const buttons: Button[] = [
    ...KEYS.map((key, index) => ({ ...key, large: true, area: itemAt(places.keys, index) })),
    ...actions,
  ];
  const value = runningValue(entry.text);
  const valueText = value !== undefined && value.length <= 7 ? `= ${value}` : '';
  const line = inset(places.field, 10, 4);
  const sprites = [
    ...paragraph(promptOf(state), COLOUR.cream, places.prompt),
    boxSprite(places.field, look.message.tone === 'bad' ? COLOUR.salmon : COLOUR.sky),
    ...entryLine(entry, { ...line, width: line.width - 8 * valueText.length }),
    textAt(
      valueText,
      value === '24' ? COLOUR.lime : COLOUR.silver,
      line.x + line.width,
      line.y + (line.height >> 1) - 8,
      1,
    ),
    ...paragraph(look.message.text, TONES[look.message.tone], places.message),
    ...buttons.map((button) => buttonSprite(button, focus)),
    ...cards.map(({ id, area }, index) =>
      cardSprite(
        itemAt(hand, index),
        index,
        area,
        used[index] ? 'used' : id === focus ? 'focused' : 'plain',
        look.dealt,
      ),
    ),
    ...cards.flatMap(({ id, area }, index) =>
      used[index] && id === focus
        ? [textAt('▲', COLOUR.gold, area.x + area.width / 2, area.y + area.height - 14, 0.5)]
        : [],
    ),
    ...strip(state, look.now, size),
  ];
  const field = { label: 'Your answer', area: places.field, maxLength: MAX_ANSWER_LENGTH };
  return onTable(size, sprites, { targets: [...cards, ...buttons], field });
}
