// What a game tells the cabinet, the hub and the CLI. Free of the DOM.
import type { Rect, Rules } from '@retro/core';
import type { Frame, VideoMode } from '@retro/display';
import type { Actions } from '@retro/input';

export interface HelpSection {
  readonly heading: string;
  readonly paragraphs: readonly string[];
}

export interface Origin {
  readonly authors: string;
  /** Such as "MS-DOS, 2020". */
  readonly platform: string;
  readonly url?: string;
  /** What the original was, and what the remake changes. */
  readonly story: readonly string[];
}

/** A further way in from the hub, with a picture of its own: `./<game>/?<query>`. */
export interface Tile {
  /** Names its poster. */
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly query: string;
}

/** The hub links to `./<game>/?<query>&daily=<day>`. */
export interface DailyChallenge {
  /** Unique in the arcade. */
  readonly id: string;
  readonly title: string;
  readonly query?: string;
}

export interface Manifest<Id extends string = string> {
  /** The game's folder, and its address in the site. */
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly players: string;
  readonly origin: Origin;
  readonly mode: VideoMode;
  /** The game's own, beside `STANDARD_ACTIONS`. */
  readonly actions: Actions<Id>;
  /** What players type in the game. Such a key cannot be bound to an action. */
  readonly typedCharacters?: RegExp;
  readonly help: readonly HelpSection[];
  readonly tiles?: readonly Tile[];
  readonly dailies?: readonly DailyChallenge[];
}

/** The room that a view has. `portrait` and `landscape` are a phone's. */
export interface Layout {
  readonly kind: 'desktop' | 'portrait' | 'landscape';
  /** The width over the height of the space for the picture. */
  readonly aspect: number;
}

/** Something on the screen that can be chosen, by any device. Its area is in the frame's pixels. */
export interface Target {
  readonly id: string;
  /** What a screen reader calls it. */
  readonly label: string;
  readonly area: Rect;
  readonly disabled?: boolean;
  readonly selected?: boolean;
  /** Makes it a cell of the board's grid, in that row. */
  readonly row?: number;
  /** Left and right change its value instead of moving on. */
  readonly adjustable?: boolean;
  /** A right click or a long press is a second action. */
  readonly hasSecondAction?: boolean;
  readonly draggable?: boolean;
  /** Skipped by arrow keys and gamepads, which have another way to do the same. */
  readonly pointerOnly?: boolean;
}

/** Where a view draws typed text. The cabinet lays a real input element over it. */
export interface Field {
  readonly label: string;
  readonly area: Rect;
  readonly maxLength: number;
  readonly inputMode?: 'text' | 'numeric';
}

/** A frame, with what can be done in it. */
export interface Picture extends Frame {
  /** Where targets overlap, the later one is on top. */
  readonly targets?: readonly Target[];
  /** The name of the grid that the targets with a `row` make up. */
  readonly boardLabel?: string;
  readonly field?: Field;
}

export interface ReplayMoment<State> {
  readonly state: State;
  /** The state one input earlier, and how far (0 to 1) the present is from it to `state`. */
  readonly previous: State;
  readonly blend: number;
  readonly layout: Layout;
}

/** Rules with a way to draw them: all that is needed to show a replay. */
export interface Replayable<Deal = unknown, State = unknown> {
  readonly rules: Rules<Deal, State, unknown, unknown>;
  /** The tick rate of an action game; 1 or 2 for a game of turns. */
  readonly inputsPerSecond: number;
  createView(deal: Deal): (moment: ReplayMoment<State>) => Frame;
}

/** A game without a browser: the default export of its `headless.ts`. */
export interface Headless {
  // biome-ignore lint/suspicious/noExplicitAny: each entry has its own types
  readonly replayables: readonly Replayable<any, any>[];
  /** A moment of play for the hub's card, or for one of its tiles. */
  poster(tile?: string): Frame;
}

export const DESKTOP: Layout = { kind: 'desktop', aspect: 4 / 3 };
