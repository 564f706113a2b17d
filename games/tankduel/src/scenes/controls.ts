import type { Cabinet } from '@retro/cabinet';
import { VGA_PALETTE } from '@retro/display';
import type { TouchButton, TouchCluster } from '@retro/input/browser';
import { type Action, actionOf, CONTROLS, type Control } from '../manifest.ts';
import { PLAYERS, type Player } from '../rules/arena.ts';
import type { Colours } from '../rules/colours.ts';
import { BUTTON } from '../rules/tank.ts';
import type { ControlLabels } from '../view/briefing.ts';

const SYMBOLS: ControlLabels = { forward: '▲', back: '▼', left: '◀', right: '▶', fire: 'FIRE' };

/** The buttons that a player holds during this tick. */
export function heldBy({ controls }: Cabinet<Action>, player: Player): number {
  let buttons = 0;
  for (const control of CONTROLS) if (controls.held(actionOf(control, player))) buttons |= BUTTON[control];
  return buttons;
}

/** One person alone may use either player's controls. */
export function heldByEither(cabinet: Cabinet<Action>): number {
  return heldBy(cabinet, 0) | heldBy(cabinet, 1);
}

export function controlLabels(cabinet: Cabinet<Action>, player: Player): ControlLabels {
  if (cabinet.devices.current === 'touch') return SYMBOLS;
  const labelOf = (control: Control): string => {
    const label = cabinet.controlLabel(actionOf(control, player));
    return label.startsWith('D-pad') ? SYMBOLS[control] : label;
  };
  return Object.fromEntries(CONTROLS.map((control) => [control, labelOf(control)])) as ControlLabels;
}

function touchButton(control: Control, player: Player): TouchButton<Action> {
  return { action: actionOf(control, player), symbol: SYMBOLS[control], label: `Player ${player + 1} ${control}` };
}

function steeringPad(player: Player): TouchCluster<Action>['rows'] {
  return [
    [null, touchButton('forward', player), null],
    [touchButton('left', player), touchButton('back', player), touchButton('right', player)],
  ];
}

/** Alone, one thumb steers and the other fires. Two players each have a side of the screen. */
export function touchPadFor(players: 1 | 2, colours: Colours): TouchCluster<Action>[] {
  if (players === 1) {
    return [
      { side: 'left', rows: steeringPad(0) },
      { side: 'right', rows: [[touchButton('fire', 0)]] },
    ];
  }
  return PLAYERS.flatMap((player) => {
    const side = player === 0 ? 'left' : 'right';
    const tint = VGA_PALETTE[colours[player].body];
    return [
      { side, tint, rows: [[{ ...touchButton('fire', player), symbol: `P${player + 1}\nFIRE` }]] },
      { side, tint, rows: steeringPad(player) },
    ];
  });
}
