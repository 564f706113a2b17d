import { type Point, type Rect, rect } from '@retro/core';
import { cached, drawText, font8x8, type Surface } from '@retro/display';
import { paintNumber } from '../../shared/view/figures.ts';
import { shade, tone } from '../../shared/view/palette.ts';
import { arc, disc, paintShape, path, placed, roundedBox, strokes } from '../../shared/view/shapes.ts';
import { arranged, type Button, cardSurface, type Drawing, drawButtons, spriteIn } from '../../shared/view/widgets.ts';
import { isWon, type State } from '../rules/rules.ts';

export interface Modes {
  /** A tap sets a flag, and a long press opens. */
  readonly flagging: boolean;
  /** The control that sets a flag. */
  readonly flagKey?: string;
  readonly zoomOn?: Point;
}

const BUTTON_HEIGHT = 48;

/** Its smile widens from 0 to 1, and is a frown at -1. */
function paintFace(surface: Surface, centre: Point, radius: number, smile: number): void {
  const ink = tone('orange', 0.05);
  const lines = (width: number, ...parts: Point[][]): void =>
    paintShape(
      surface,
      strokes(
        parts.map((points) => placed(points, centre, radius)),
        width * radius,
      ),
      ink,
    );
  paintShape(surface, disc(centre, radius), (x, y) =>
    shade('yellow', 0.7 - (0.2 * Math.hypot(x - centre.x + radius / 3, y - centre.y + radius / 2)) / radius, x, y),
  );
  lines(0.2, path(-0.34, -0.3, -0.34, -0.14), path(0.34, -0.3, 0.34, -0.14));
  lines(
    0.11,
    smile < 0
      ? arc(0, 0.6, 0.45, 0.3, 200, 340)
      : arc(0, 0.3 - 0.15 * smile, 0.42 + 0.16 * smile, 0.14 + 0.36 * smile, 15, 165),
  );
}

const progressCard = cached((percent: number, lost: boolean, width: number, height: number) => {
  const surface = cardSurface(width, height);
  const radius = Math.min(38, height / 2 - 10);
  const bar = rect(2 * radius + 28, (height >> 1) + 8, width - 2 * radius - 42, 12);
  const style = { font: font8x8, colour: tone('slate', 0.85) };
  paintFace(surface, { x: radius + 14, y: height / 2 }, radius, lost ? -1 : percent / 100);
  drawText(surface, 'CLEARED', bar.x, bar.y - 16, style);
  drawText(surface, '%', bar.x + bar.width, bar.y - 16, { ...style, align: 'right' });
  paintNumber(
    surface,
    String(percent),
    { x: bar.x + bar.width - 11 - 8 * String(percent).length, y: bar.y - 18 },
    18,
    tone('yellow', 0.65),
  );
  paintShape(surface, roundedBox(bar, 6), tone('slate', 0.4));
  if (percent > 0)
    paintShape(surface, roundedBox({ ...bar, width: 12 + ((bar.width - 12) * percent) / 100 }, 6), (x, y) =>
      shade('green', 0.7 - (y - bar.y) / 40, x, y),
    );
  return surface;
}, 4);

function modeButtons({ flagging, flagKey, zoomOn }: Modes, canZoom: boolean): Omit<Button, 'area'>[] {
  return [
    { id: 'dig', label: 'Open', icon: 'shovel', selected: !flagging },
    { id: 'flag', label: 'Flag', icon: 'flag', selected: flagging, corner: flagKey },
    zoomOn
      ? { id: 'zoom', label: 'Show all', icon: 'zoomOut' }
      : { id: 'zoom', label: 'Zoom', icon: 'zoomIn', disabled: !canZoom },
  ];
}

/** The switch between opening and flagging, and above it the progress if there is room. A replay has no `modes`. */
export function drawPanel(
  area: Rect,
  state: State,
  canZoom: boolean,
  modes: Modes | undefined,
  focus: string | undefined,
): Drawing {
  const row = rect(area.x, area.y + area.height - BUTTON_HEIGHT, area.width, BUTTON_HEIGHT);
  const { sprites, targets } = drawButtons(modes ? arranged(modeButtons(modes, canZoom), row) : [], focus);
  const height = area.height - (modes ? BUTTON_HEIGHT + 6 : 0);
  const percent = isWon(state)
    ? 100
    : Math.floor(100 - (100 * state.safeLeft) / (state.cells.length - state.deal.count));
  const card = height < 60 ? [] : [spriteIn(progressCard(percent, state.lost, area.width, height), area)];
  return { sprites: [...card, ...sprites], targets };
}
