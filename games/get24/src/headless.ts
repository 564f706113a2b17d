import { DESKTOP, type Headless, type Layout, type ReplayMoment } from '@retro/cabinet/contract';
import type { Frame } from '@retro/display';
import { usedCards } from './rules/composing.ts';
import { currentHand, rules, type State } from './rules/rules.ts';
import { drawResult } from './view/result.ts';
import { drawRound, type Message, replyMessage } from './view/round.ts';

function drawAnswer(state: State, text: string, message: Message, layout: Layout): Frame {
  return drawRound(state, {
    layout,
    now: state.now,
    entry: { text, caret: text.length },
    used: usedCards(currentHand(state), ''),
    message,
  });
}

function drawMoment({ state, layout }: ReplayMoment<State>): Frame {
  const text = state.reply && state.reply.kind !== 'hint' ? state.reply.text : '';
  if (state.outcome)
    return drawResult(state, {
      layout,
      note: state.outcome === 'won' ? `The answer was ${text.slice(0, 20)}` : undefined,
    });
  // A right answer belongs to the hand before the one that it dealt.
  const shown = state.reply?.kind === 'right' ? { ...state, solved: state.solved - 1 } : state;
  return drawAnswer(shown, text, replyMessage(state) ?? { text: '', tone: 'plain' }, layout);
}

export default {
  replayables: [{ rules, inputsPerSecond: 0.5, createView: () => drawMoment }],
  poster() {
    const state = { ...rules.start({ hands: [[6, 1, 4, 3]], seconds: 60, streak: false }), now: 18_000 };
    return drawAnswer(state, '6÷(1-3÷4)', { text: 'Make 24, using each number once.', tone: 'plain' }, DESKTOP);
  },
} satisfies Headless;
