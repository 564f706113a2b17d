import { button, type Cabinet, type MenuEntry, type Picture, Screen } from '@retro/cabinet';
import { nextChoice, wrap } from '@retro/core';
import { type Action, actionOf, CONTROLS, type Control } from '../manifest.ts';
import { forBoth, PLAYERS, type Player } from '../rules/arena.ts';
import { type Colours, DEFAULT_COLOURS, PARTS, type Part } from '../rules/colours.ts';
import { throttleOf } from '../rules/tank.ts';
import { COLOURS } from '../saves.ts';
import { createPaintShopView } from '../view/paint-shop.ts';
import { controlLabels, heldBy, heldByEither } from './controls.ts';
import { exportColours, importColours } from './gamedata-file.ts';
import { CHOSEN, CLICK, TITLE_TUNE } from './sounds.ts';

/** In ticks. A held key runs through the colours, and faster after a while. */
const REPEAT_DELAY = 18;
const HURRY_AFTER = 70;

interface Painter {
  part: Part;
  ready: boolean;
  heldFor: number;
}

/** Both players paint their tanks at once, each with their own controls. */
export class PaintShopScreen extends Screen<Action> {
  override context = 'play' as const;
  private readonly view = createPaintShopView();
  private readonly record = this.cabinet.saves.record(COLOURS);
  private colours = this.record.read();
  private readonly painters = forBoth((): Painter => ({ part: 'body', ready: false, heldFor: 0 }));

  constructor(
    cabinet: Cabinet<Action>,
    private readonly players: 1 | 2,
    private readonly onReady: () => void,
  ) {
    super(cabinet);
    this.painters[1].ready = players === 1;
  }

  override enter(): void {
    const { page, sound } = this.cabinet;
    page.tools.append(
      button('Import', () => this.import(), { title: 'Read the colours from a GAMEDATA.TXT' }),
      button('Export', () => exportColours(this.colours), { title: 'Save the colours as a GAMEDATA.TXT' }),
    );
    sound.playMusic(...TITLE_TUNE);
    this.cabinet.say('Paint shop. Left and right choose a part, forward and back its colour. Fire when ready.');
  }

  override menuEntries(): readonly MenuEntry[] {
    return [
      { label: 'Import GAMEDATA.TXT', run: () => void this.import() },
      { label: 'Export GAMEDATA.TXT', run: () => exportColours(this.colours) },
      { label: 'Factory colours', run: () => this.repaint(() => DEFAULT_COLOURS) },
    ];
  }

  override act(action: string): boolean {
    for (const seat of PLAYERS) {
      const control = CONTROLS.find((candidate) => actionOf(candidate, seat) === action);
      if (control) this.operate(this.players === 1 ? 0 : seat, control);
    }
    return true;
  }

  /** Repeats by ticks, since a keyboard repeats only the key that went down last. */
  override tick(): void {
    const steps = forBoth((player) => {
      if (this.players === 2) return -throttleOf(heldBy(this.cabinet, player));
      return player === 0 ? -throttleOf(heldByEither(this.cabinet)) : 0;
    });
    for (const player of PLAYERS) {
      const painter = this.painters[player];
      painter.heldFor = steps[player] === 0 ? 0 : painter.heldFor + 1;
      const { heldFor } = painter;
      if (heldFor >= REPEAT_DELAY && heldFor % (heldFor < HURRY_AFTER ? 4 : 2) === 0)
        this.stepColour(player, steps[player]);
    }
    this.animating = steps.some((step) => step !== 0);
  }

  override activate(id: string): void {
    const [seat, what, colour] = id.split('-');
    const player = seat === '1' ? 0 : 1;
    const part = PARTS.find((candidate) => candidate === what);
    if (part) this.choosePart(player, part);
    else if (what === 'ready') this.toggleReady(this.players === 1 ? 0 : player);
    else if (what === 'colour') this.chooseColour(player, Number(colour));
    else this.stepColour(player, what === 'next' ? 1 : -1);
  }

  draw(): Picture {
    const bays = forBoth((player) => ({
      ...this.painters[player],
      name: this.nameOf(player),
      hint: this.hintFor(player),
    }));
    return this.view({ layout: this.cabinet.layout, colours: this.colours, bays });
  }

  private isComputer(player: Player): boolean {
    return this.players === 1 && player === 1;
  }

  private nameOf(player: Player): string {
    return this.isComputer(player) ? 'Computer' : `Player ${player + 1}`;
  }

  private hintFor(player: Player): string {
    if (this.cabinet.devices.current === 'touch') return 'Tap a part, then a colour';
    if (this.isComputer(player)) return 'Click a part, then a colour';
    const { forward, back, left, right, fire } = controlLabels(this.cabinet, player);
    return `${left} ${right}: part   ${forward} ${back}: colour   ${fire}: ready`;
  }

  private operate(player: Player, control: Control): void {
    const painter = this.painters[player];
    if (control === 'fire') this.toggleReady(player);
    else if (control === 'left' || control === 'right') {
      this.choosePart(player, nextChoice(PARTS, painter.part, control === 'left' ? -1 : 1));
    } else {
      this.stepColour(player, control === 'forward' ? -1 : 1);
      painter.heldFor = 0;
      this.animating = true;
    }
  }

  private choosePart(player: Player, part: Part): void {
    this.painters[player].part = part;
    this.report(player);
  }

  private stepColour(player: Player, step: number): void {
    this.chooseColour(player, wrap(this.colours[player][this.painters[player].part] + step, 256));
  }

  private chooseColour(player: Player, colour: number): void {
    const { part } = this.painters[player];
    this.repaint((stored) =>
      forBoth((owner) => (owner === player ? { ...stored[owner], [part]: colour } : stored[owner])),
    );
    this.report(player);
  }

  /** A player who changes anything is no longer ready. */
  private report(player: Player): void {
    const painter = this.painters[player];
    painter.ready = this.isComputer(player);
    this.cabinet.sound.play(CLICK);
    this.cabinet.say(`${this.nameOf(player)} ${painter.part}: colour ${this.colours[player][painter.part]}`);
  }

  private toggleReady(player: Player): void {
    const painter = this.painters[player];
    painter.ready = !painter.ready;
    this.cabinet.sound.play(CHOSEN);
    this.cabinet.say(`${this.nameOf(player)} is ${painter.ready ? 'ready' : 'not ready'}`);
    if (this.painters.every(({ ready }) => ready)) this.onReady();
  }

  private repaint(change: (stored: Colours) => Colours): void {
    this.colours = this.record.update(change);
  }

  private async import(): Promise<void> {
    const imported = await importColours(this.cabinet);
    if (!imported) return;
    this.repaint(() => imported);
    this.cabinet.notify('The colours have been imported.');
    this.cabinet.redraw();
  }
}
