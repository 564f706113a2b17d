import { type Cabinet, type Picture, Screen } from '@retro/cabinet';
import type { Action } from '../manifest.ts';
import { arenaFor } from '../rules/map-choice.ts';
import { COLOURS, KEPT_MATCHES, SETUP } from '../saves.ts';
import { paintArena } from '../view/battlefield.ts';
import { ENTRANCE_TIME } from '../view/entrance.ts';
import { LEVEL } from '../view/orientation.ts';
import { gleaming, paletteFor } from '../view/palette.ts';
import { titlePicture } from '../view/title.ts';
import { CHOSEN, TITLE_TUNE } from './sounds.ts';

const GLEAM_MILLISECONDS = 110;
const PAINT_AHEAD_MILLISECONDS = 1200;

export type TitleChoice = 'continue' | 'one' | 'two' | 'tutorial' | 'about';

const SHORTCUTS: Readonly<Record<string, TitleChoice>> = { s: 'tutorial', a: 'about', 1: 'one', 2: 'two' };

export class TitleScreen extends Screen<Action> {
  override readonly isTitle = true;
  private palette = paletteFor(this.cabinet.saves.record(COLOURS).read());
  private readonly canContinue = KEPT_MATCHES.title in this.cabinet.saves.progress.read().resumable;
  private ticks = this.cabinet.reducedMotion ? ENTRANCE_TIME : 0;
  private isChoosing = false;
  override animating = true;

  constructor(
    cabinet: Cabinet<Action>,
    private readonly onChoice: (choice: TitleChoice) => void,
  ) {
    super(cabinet);
  }

  override enter(): void {
    this.cabinet.sound.playMusic(...TITLE_TUNE);
    if (!this.cabinet.reducedMotion) this.gleam();
    this.after(PAINT_AHEAD_MILLISECONDS, () => this.paintAhead());
  }

  /** A choice waits for its key to come up, in case the other player's fire button joins it. */
  override act(action: string): boolean {
    this.isChoosing ||= action === 'confirm';
    this.animating ||= this.isChoosing;
    return this.isChoosing;
  }

  override tick(): void {
    const { controls } = this.cabinet;
    this.animating = ++this.ticks < ENTRANCE_TIME || this.isChoosing;
    if (!this.isChoosing) return;
    if (controls.held('fire1') && controls.held('fire2')) this.activate('two');
    else if (!controls.held('confirm')) this.activate(this.focus ?? 'one');
  }

  override typed(character: string): boolean {
    const choice = SHORTCUTS[character.toLowerCase()];
    if (choice) this.activate(choice);
    return choice !== undefined;
  }

  override activate(id: string): void {
    this.isChoosing = false;
    this.cabinet.sound.play(CHOSEN);
    this.onChoice(id as TitleChoice);
  }

  draw(): Picture {
    const { cabinet, palette, canContinue, ticks, focus } = this;
    return titlePicture({ layout: cabinet.layout, palette, canContinue, hint: this.hint, ticks, focus });
  }

  private get hint(): string {
    const { cabinet } = this;
    if (cabinet.devices.current === 'touch') return '';
    if (cabinet.devices.current === 'gamepad') return `${cabinet.controlLabel('confirm')} on two gamepads: 2 players`;
    const together = `${cabinet.controlLabel('fire1')} + ${cabinet.controlLabel('fire2')}: 2 players`;
    return cabinet.layout.kind === 'portrait' ? together : `${together}   S: tutorial   A: about`;
  }

  /** The battle plan shows the last map, and painting that too would hold up its first frame. */
  private paintAhead(): void {
    const { map } = this.cabinet.saves.record(SETUP).read();
    if (map !== 'random') paintArena(arenaFor(map, 0), LEVEL);
  }

  private gleam(): void {
    this.after(GLEAM_MILLISECONDS, () => {
      this.palette = gleaming(this.palette, 1);
      this.gleam();
    });
  }
}
