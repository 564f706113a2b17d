import type { Headless, Replayable } from '@retro/cabinet/contract';
import { manifest } from './manifest.ts';
import type { Deal } from './rules/deal.ts';
import { rules } from './rules/rules.ts';
import type { State } from './rules/state.ts';
import { duelFrame } from './view/duel.ts';
import { FieldView } from './view/field.ts';
import { poster } from './view/poster.ts';

const duel: Replayable<Deal, State> = {
  rules,
  inputsPerSecond: manifest.mode.rate,
  createView(deal) {
    const field = new FieldView(deal);
    return (moment) => duelFrame(field, moment);
  },
};

export default { replayables: [duel], poster } satisfies Headless;
