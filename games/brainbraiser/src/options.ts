import { nextChoice } from '@retro/core';
import type { Player } from './rules/board.ts';
import { canChooseSide, DEVICES, MAX_CLOCK, type Setup, SIDES, seatsOf } from './setup.ts';
import { secondsText, type Words } from './words/index.ts';

const CLOCK_STEPS = [50, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 3000, 6000, MAX_CLOCK];

/** A row of the setup menu. */
export interface Option {
  readonly id: string;
  readonly label: string;
  readonly value: string;
  readonly note: string;
  readonly disabled: boolean;
  changed(step: 1 | -1): Partial<Setup>;
}

function nextClock(clock: number, step: 1 | -1): number {
  const next = step > 0 ? CLOCK_STEPS.find((ticks) => ticks > clock) : CLOCK_STEPS.findLast((ticks) => ticks < clock);
  return next ?? clock;
}

export function optionsOf(setup: Setup, words: Words): Option[] {
  const { devices, joysticks, timed, clock } = setup;
  const { notes, ...text } = words.setup;
  const seats = seatsOf(setup);
  const device = (player: Player): Option => ({
    id: `device${player + 1}`,
    label: words.player(player + 1),
    value: seats[player] === 'human' ? text.devices[devices[player]] : text.computer,
    note: notes.device,
    disabled: seats[player] !== 'human',
    changed() {
      const next = nextChoice(DEVICES, devices[player]);
      return { devices: player === 0 ? [next, devices[1]] : [devices[0], next] };
    },
  });
  return [
    {
      id: 'side',
      label: text.side,
      value: words.sides[seats[0] === 'human' ? 'rows' : 'columns'],
      note: notes.side,
      disabled: !canChooseSide(setup.opponent),
      changed: () => ({ side: nextChoice(SIDES, setup.side) }),
    },
    {
      id: 'mode',
      label: text.mode,
      value: timed ? text.timed : text.untimed,
      note: notes.mode,
      disabled: false,
      changed: () => ({ timed: !timed }),
    },
    {
      id: 'clock',
      label: text.clock,
      value: `${String(clock).padStart(4, '0')} = ${secondsText(words, clock)}`,
      note: notes.clock,
      disabled: !timed,
      changed: (step) => ({ clock: nextClock(clock, step) }),
    },
    device(0),
    device(1),
    {
      id: 'joysticks',
      label: text.joysticks,
      value: text.joystickCounts[joysticks],
      note: notes.joysticks,
      disabled: false,
      changed: () => ({ joysticks: joysticks === 1 ? 2 : 1 }),
    },
  ];
}
