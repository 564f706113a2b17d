import { atVolume, noise, parseSong, slide } from '@retro/audio';
import { Thinker } from '@retro/cabinet';
import { partsOf, readNumbers } from '../../shared/rules/typing.ts';
import { SOUNDS } from '../../shared/scenes/sounds.ts';
import { opener } from '../../shared/scenes/visit.ts';
import { cellId, cellOf } from '../../shared/view/grid.ts';
import { seatsOf } from '../../two-player/rules/seats.ts';
import { type BrainApi, TwoPlayerScreen } from '../../two-player/scenes/screen.ts';
import { game, MOVE_FIELDS, moveOf } from '../rules/game.ts';
import { type Deal, type Event, type Input, nameOf, POINTS, type State, turnIn } from '../rules/rules.ts';
import { DROP_MILLISECONDS, LIGHT_MILLISECONDS, type Marks, view } from '../view/view.ts';

const CLICK = noise(7000, 2000, 2, 0.5);
/** By the side that is to move next. */
const KNOCKS = [slide(700, 420, 4, 0.55), slide(520, 300, 4, 0.55)] as const;
const ROW_LIGHTS = atVolume(parseSong("1' 2' 3' 5' 6'", LIGHT_MILLISECONDS / 10), 0.4);

class GomokuScreen extends TwoPlayerScreen<Deal, State, Input, Event, Marks> {
  protected readonly view = view;
  protected readonly thinker = new Thinker<BrainApi<State, Input>>(import('./brain.worker.ts?worker&inline'));
  override focus: string | undefined = cellId(POINTS >> 1);
  protected marks: Marks = {};

  override back(): void {
    this.marks = {};
  }

  protected choose(id: string): void {
    const point = id === 'place' ? this.marks.aimed : cellOf(id);
    if (point === undefined || !this.mayMove()) return;
    // A finger is wider than a point, so it aims first.
    const aims = this.cabinet.devices.current === 'touch' && point !== this.marks.aimed;
    if (!aims || this.state.stones.includes(point)) {
      this.play(point);
      return;
    }
    this.marks = { ...this.marks, aimed: point };
    this.cabinet.sound.play(SOUNDS.select);
    this.tell(`Tap ${nameOf(point)} again to place the stone, or tap another point.`);
  }

  protected enterMove(text: string): void {
    this.play(moveOf(readNumbers(partsOf(text), MOVE_FIELDS)));
  }

  protected showHint(point: Input): void {
    this.marks = { hinted: point, aimed: this.cabinet.devices.current === 'touch' ? point : undefined };
    this.focus = cellId(point);
    this.giveHint(`Try ${nameOf(point)}.`);
  }

  protected changed(events: readonly Event[]): void {
    this.thinker.cancel();
    this.marks = {};
    if (events.length === 0) return;
    const sounds = [CLICK, KNOCKS[turnIn(this.state)], ...(this.state.fives.length > 0 ? [ROW_LIGHTS] : [])];
    this.after(this.cabinet.reducedMotion ? 0 : DROP_MILLISECONDS, () => this.cabinet.sound.play(...sounds));
  }
}

export const open = opener({ game, deal: seatsOf, screen: (visit, sitting) => new GomokuScreen(visit, sitting) });
