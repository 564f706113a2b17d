import { type Cabinet, freshSeed, type Picture, Screen } from '@retro/cabinet';
import { itemAt, nextChoice } from '@retro/core';
import type { Action } from '../manifest.ts';
import type { Arena } from '../rules/arena.ts';
import { type Deal, DIFFICULTIES, LEVELS, type Level, MATCH_LENGTHS, REBOUNDS } from '../rules/deal.ts';
import { MAP_CHOICES, type MapChoice } from '../rules/map-choice.ts';
import { MAPS } from '../rules/maps.ts';
import { randomMap } from '../rules/random-map.ts';
import { COLOURS, RESULTS, SETUP, type Setup } from '../saves.ts';
import { capitalised, reboundsText } from '../view/names.ts';
import { paletteFor } from '../view/palette.ts';
import { createSetupView, type Option } from '../view/setup.ts';
import { recordText } from './results.ts';
import { CHOSEN, CLICK, TITLE_TUNE } from './sounds.ts';

const LEVEL_NOTES: Readonly<Record<Level, string>> = {
  recruit: 'Slow to aim and to dodge',
  veteran: 'Dodges and banks shots',
  ace: 'Shows no mercy',
};

/** The map, the difficulty, the length of the match and the computer's level. */
export class SetupScreen extends Screen<Action> {
  private readonly view = createSetupView();
  private readonly colours = this.cabinet.saves.record(COLOURS).read();
  private readonly results = this.cabinet.saves.record(RESULTS).read();
  private readonly palette = paletteFor(this.colours);
  private setup = this.cabinet.saves.record(SETUP).read();
  private seed = freshSeed();
  private arenas: readonly Arena[] = [...MAPS, randomMap(this.seed)];

  constructor(
    cabinet: Cabinet<Action>,
    private readonly players: 1 | 2,
    private readonly onFight: (deal: Deal) => void,
    private readonly onPaint: () => void,
  ) {
    super(cabinet);
  }

  override enter(): void {
    this.cabinet.sound.playMusic(...TITLE_TUNE);
    this.cabinet.say(`Battle plan. ${this.options.map(({ title, value }) => `${title}: ${value}.`).join(' ')}`);
  }

  /** The options are a list, whatever lies nearest on the screen. */
  override act(action: string): boolean {
    if (action !== 'up' && action !== 'down') return false;
    const rows = [...this.options.map(({ id }) => id), 'fight'];
    this.focus = nextChoice(rows, rows.find((id) => id === this.focus) ?? 'fight', action === 'up' ? -1 : 1);
    this.cabinet.sound.play(CLICK);
    return true;
  }

  override adjust(id: string, step: 1 | -1): void {
    const { map, difficulty, firstTo, level } = this.setup;
    if (id === 'map') this.chooseMap(nextChoice(MAP_CHOICES, map, step));
    else if (id === 'difficulty') this.change(id, { difficulty: nextChoice(DIFFICULTIES, difficulty, step) });
    else if (id === 'match') this.change(id, { firstTo: nextChoice(MATCH_LENGTHS, firstTo, step) });
    else this.change(id, { level: nextChoice(LEVELS, level, step) });
  }

  override activate(id: string): void {
    const [option = id, way] = id.split(':');
    if (id === 'fight') this.fight();
    else if (id === 'paint') this.paint();
    else if (id.startsWith('map-')) this.chooseMap(itemAt(MAP_CHOICES, Number(id.slice('map-'.length))));
    else this.adjust(option, way === 'previous' ? -1 : 1);
  }

  /** Two players have come through the paint shop, and one straight from the title. */
  override back(): void {
    if (this.players === 2) this.paint();
    else this.cabinet.goToTitle();
  }

  draw(): Picture {
    const { palette, arenas, arena, options, focus } = this;
    const rebounds = REBOUNDS[this.setup.difficulty];
    return this.view({ layout: this.cabinet.layout, palette, arenas, arena, rebounds, options, focus });
  }

  private get arena(): Arena {
    return itemAt(this.arenas, MAP_CHOICES.indexOf(this.setup.map));
  }

  private get options(): Option[] {
    const { map, difficulty, firstTo, level } = this.setup;
    const computer = {
      id: 'level',
      title: 'Computer',
      value: capitalised(level),
      note: recordText(this.results, level) ?? LEVEL_NOTES[level],
    };
    return [
      map === 'random'
        ? { id: 'map', title: 'Map', value: 'Random', note: `Seed ${this.seed}` }
        : { id: 'map', title: 'Map', value: this.arena.name, note: `${map} of ${MAPS.length}` },
      {
        id: 'difficulty',
        title: 'Difficulty',
        value: capitalised(difficulty),
        note: capitalised(reboundsText(REBOUNDS[difficulty])),
      },
      firstTo === 1
        ? { id: 'match', title: 'Match', value: 'One hit', note: 'The first hit wins' }
        : { id: 'match', title: 'Match', value: `First to ${firstTo}`, note: 'A point for each round' },
      ...(this.players === 1 ? [computer] : []),
    ];
  }

  /** Each visit to the random map makes a new one. */
  private chooseMap(map: MapChoice): void {
    if (map === 'random') {
      this.seed = freshSeed();
      this.arenas = [...MAPS, randomMap(this.seed)];
    }
    this.change('map', { map });
  }

  private change(id: string, change: Partial<Setup>): void {
    this.setup = this.cabinet.saves.record(SETUP).update(() => ({ ...this.setup, ...change }));
    const option = this.options.find((candidate) => candidate.id === id);
    this.cabinet.sound.play(CLICK);
    this.cabinet.say(`${option?.title}: ${option?.value}. ${option?.note}`);
  }

  private paint(): void {
    this.cabinet.sound.play(CHOSEN);
    this.onPaint();
  }

  private fight(): void {
    const { difficulty, firstTo, level } = this.setup;
    const { arena, colours, seed } = this;
    this.onFight({ arena, difficulty, firstTo, colours, opponent: this.players === 1 ? level : 'human', seed });
  }
}
