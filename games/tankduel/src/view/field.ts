import type { ReplayMoment } from '@retro/cabinet/contract';
import { itemAt, lerp, wrap } from '@retro/core';
import { type Frame, type Palette, type Sprite, SVGA_103H, spriteCentredAt } from '@retro/display';
import { PLAYERS, type Player } from '../rules/arena.ts';
import type { Deal } from '../rules/deal.ts';
import type { Pose } from '../rules/headings.ts';
import type { State } from '../rules/state.ts';
import { Battlefield } from './battlefield.ts';
import { shellSprite, TAIL_LENGTHS } from './effect-art.ts';
import { blastSprites, explosionSprites, looseTurret } from './effects.ts';
import { orientationFor } from './orientation.ts';
import { paletteFor } from './palette.ts';
import { ANGLES_PER_HEADING, TREAD_FRAMES, TREAD_LENGTH, tankSprite, wreckSprite } from './tank-art.ts';

export type Moment = ReplayMoment<State>;

const TICKS_PER_ANGLE = 1.5;
const RECOIL = 4;
const RECOIL_TIME = 6;

/** The tick, with a fraction, as the ages of effects count it. */
export function timeOf({ state, blend }: Moment): number {
  return state.tick + blend;
}

/** Draws the ground, tanks, shells and effects of one deal. */
export class FieldView {
  readonly palette: Palette;
  private battlefield: Battlefield | undefined;

  constructor(private readonly deal: Deal) {
    this.palette = paletteFor(deal.colours);
  }

  /** `decals` lie on the ground, under all that moves. */
  frame(moment: Moment, decals: readonly Sprite[] = []): Frame & { readonly sprites: Sprite[] } {
    const { state, previous } = moment;
    const orientation = orientationFor(moment.layout);
    if (this.battlefield?.orientation !== orientation) this.battlefield = new Battlefield(this.deal.arena, orientation);
    const { surface, shadow } = this.battlefield;
    this.battlefield.follow(state);
    const time = timeOf(moment);
    const blend = previous.round === state.round ? moment.blend : 1;
    const between = (from: Pose, to: Pose): Pose =>
      orientation.pose({ x: lerp(from.x, to.x, blend), y: lerp(from.y, to.y, blend), heading: to.heading });

    const sprites = [...decals];
    const above: Sprite[] = [];
    for (const player of PLAYERS) {
      const pose = between(previous.tanks[player], state.tanks[player]);
      if (state.outcome && state.tanks[player].wrecked) {
        const age = time - state.outcome.tick;
        const wreck = wreckSprite(player, pose.heading * ANGLES_PER_HEADING, shadow);
        sprites.unshift(spriteCentredAt(wreck, pose.x, pose.y));
        above.push(looseTurret(player, pose, age, surface, shadow), ...explosionSprites(player, pose, age));
      } else sprites.push(livingTank(state, player, pose, time, shadow));
    }
    for (const shell of state.shells) {
      const before = previous.shells.find(({ firedAt, owner }) => firedAt === shell.firedAt && owner === shell.owner);
      const { x, y, heading } = between(before ?? shell.firedFrom, shell);
      const tail = itemAt(TAIL_LENGTHS, Math.min(TAIL_LENGTHS.length - 1, state.tick - shell.straightSince));
      sprites.push(spriteCentredAt(shellSprite(heading, tail), x, y));
    }
    for (const blast of state.blasts)
      sprites.push(...blastSprites(blast.kind, orientation.pose(blast), time - blast.tick));
    sprites.push(...above);
    return { mode: SVGA_103H, palette: this.palette, background: surface, sprites };
  }
}

/** The rules turn a tank at once. Its picture swings round in three ticks. */
function livingTank(state: State, player: Player, pose: Pose, time: number, shadow: number): Sprite {
  const { turnedAt, lastTurn, firedAt, rolled } = state.tanks[player];
  const behind = Math.max(0, ANGLES_PER_HEADING - 1 - Math.floor((time - turnedAt) / TICKS_PER_ANGLE));
  const angle = wrap(pose.heading * ANGLES_PER_HEADING - lastTurn * behind, 8 * ANGLES_PER_HEADING);
  // Slower than the true speed, at which the links would strobe.
  const tread = wrap(Math.floor((rolled * TREAD_FRAMES) / (2 * TREAD_LENGTH)), TREAD_FRAMES);
  const recoil = behind === 0 && time - firedAt < RECOIL_TIME ? RECOIL : 0;
  return spriteCentredAt(tankSprite(player, angle, behind + recoil > 0 ? 0 : tread, recoil, 1, shadow), pose.x, pose.y);
}
