import { type Cabinet, Screen } from '@retro/cabinet';
import type { TouchCluster } from '@retro/input/browser';
import type { Action } from '../manifest.ts';
import { type Colours, DEFAULT_COLOURS } from '../rules/colours.ts';
import type { Event, State } from '../rules/state.ts';
import { heldBy, heldByEither, touchPadFor } from './controls.ts';
import { Legend } from './legend.ts';
import { PointerPilot } from './pointer-pilot.ts';
import { FIELD_SOUNDS, playEvents, TRACKS, TURN } from './sounds.ts';

/** Ticks between two rattles of the tracks. */
const RATTLE_INTERVAL = 8;
/** After the first frame, and well before a shot can land. */
const PRELOAD_DELAY_MILLISECONDS = 500;

/** What the duel and the practice range share: the first player's controls, and how the field sounds and shakes. */
export abstract class FieldScreen extends Screen<Action> {
  override context = 'play' as const;
  override animating = true;
  override timed = true;
  override readonly touchPad: readonly TouchCluster<Action>[];
  protected readonly legend: Legend;
  private pilot: PointerPilot | undefined;

  constructor(
    cabinet: Cabinet<Action>,
    private readonly players: 1 | 2,
    colours: Colours = DEFAULT_COLOURS,
  ) {
    super(cabinet);
    this.touchPad = touchPadFor(players, colours);
    this.legend = new Legend(cabinet, players);
  }

  override enter(): void {
    this.pilot = new PointerPilot(this.cabinet, this.players === 1);
    this.legend.show();
    this.cabinet.page.measure();
    this.cabinet.sound.playMusic();
    this.after(PRELOAD_DELAY_MILLISECONDS, () => this.cabinet.sound.preload(FIELD_SOUNDS));
  }

  override leave(): void {
    this.pilot?.stop();
  }

  protected firstPlayersButtons({ tanks, tick }: State): number {
    const held = this.players === 1 ? heldByEither(this.cabinet) : heldBy(this.cabinet, 0);
    return held | (this.pilot?.buttons(tanks[0], tick) ?? 0);
  }

  protected respondTo(events: readonly Event[], before: State, { tanks, tick }: State): void {
    const { sound } = this.cabinet;
    playEvents(sound, events);
    if (events.includes('hit')) this.shake(420, 0.012);
    if (tanks.some(({ turnedAt }) => turnedAt === tick)) sound.play(TURN);
    const isRolling = tick > 0 && tanks.some(({ rolled }, player) => rolled !== before.tanks[player]?.rolled);
    if (isRolling && tick % RATTLE_INTERVAL === 0) sound.play(TRACKS);
  }
}
