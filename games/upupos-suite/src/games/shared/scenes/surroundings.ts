// What the toolbar, the clock and the result show of a game in play.
import { formatClock } from '@retro/core';
import { ACTIONS, type Action } from '../../actions.ts';
import type { Outcome } from '../rules/game.ts';
import type { Sitting } from '../rules/sitting.ts';
import type { Result } from '../view/console.ts';
import type { Surroundings } from '../view/picture.ts';
import { TOOLBAR } from '../view/toolbar.ts';

/** `keyFor` names the control of an action, for the corner of its button. */
export function surroundingsOf<Deal, State, Input, Event>(
  sitting: Sitting<Deal, State, Input, Event>,
  keyFor: (action: Action) => string | undefined,
): Pick<Surroundings, 'title' | 'subtitle' | 'readouts' | 'buttons'> {
  const { game, subtitle, notes, canUndo, match, outcome } = sitting;
  const usable: Record<string, boolean> = { undo: canUndo, restart: canUndo, redo: match.canRedo, hint: !outcome };
  return {
    title: game.title,
    subtitle,
    readouts: game.timed ? [{ label: 'Time', value: formatClock(notes.milliseconds / 1000) }] : [],
    buttons: TOOLBAR.map((button) => ({
      ...button,
      disabled: usable[button.id] === false,
      corner: button.id in ACTIONS ? keyFor(button.id as Action) : undefined,
    })),
  };
}

export function resultOf<Deal, State, Input, Event>(
  { notes, summary }: Sitting<Deal, State, Input, Event>,
  outcome: Outcome,
  isRecord: boolean,
): Result {
  const remark = isRecord ? 'A new record!' : notes.assisted && outcome.kind !== 'lost' && 'Played with help.';
  return { outcome, detail: remark ? `${summary} ${remark}` : summary, isRecord };
}
