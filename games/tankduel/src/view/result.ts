import type { Picture } from '@retro/cabinet/contract';
import { rect } from '@retro/core';
import { type Sprite, spriteCentredAt, TRANSPARENT } from '@retro/display';
import { type Pair, PLAYERS } from '../rules/arena.ts';
import { REBOUNDS } from '../rules/deal.ts';
import { flight } from '../rules/flight.ts';
import type { Outcome } from '../rules/state.ts';
import { caption, shotText, verdictText } from './duel.ts';
import { type FieldView, type Moment, timeOf } from './field.ts';
import { boldText, headline } from './lettering.ts';
import { orientationFor } from './orientation.ts';
import { drained, INK } from './palette.ts';
import { columnOf, rowOf, Sheet } from './sheet.ts';
import { pathSprites } from './shell-path.ts';
import { ANGLES_PER_HEADING, tankSprite } from './tank-art.ts';

export interface ResultView {
  /** `hint` names the controls that skip it. */
  slowMotion(moment: Moment, hint: string): Picture;
  /** `series` is how many duels each player has won in a row of rematches. */
  menu(moment: Moment, series: Pair<number>, focus: string | undefined): Picture;
}

export function createResultView(field: FieldView, outcome: Outcome): ResultView {
  const palette = drained(field.palette);

  function decidingPaths(moment: Moment): Sprite[] {
    const { arena, difficulty } = moment.state.deal;
    return outcome.hits.flatMap(({ shell: { firedFrom, firedAt } }) => {
      const legs = flight(arena.walls, firedFrom, REBOUNDS[difficulty], outcome.tick - firedAt + 1);
      return pathSprites(legs, timeOf(moment) - firedAt, orientationFor(moment.layout));
    });
  }

  return {
    slowMotion(moment, hint) {
      const { background, sprites } = field.frame(moment, decidingPaths(moment));
      const { width, height } = background;
      const wreck = orientationFor(moment.layout).pose(outcome.hits[0]?.shell ?? moment.state.tanks[0]);
      const y = wreck.y < height / 2 ? height - 76 : 40;
      const sheet = new Sheet(undefined, sprites);
      sprites.push(spriteCentredAt(headline('REPLAY', 4), width / 2, y), caption(hint, width / 2, y + 42));
      sheet.targets.push({ id: 'skip', label: 'Skip the replay', area: background.bounds });
      return sheet.picture(background, palette);
    },

    menu(moment, series, focus) {
      const { deal, scores } = moment.state;
      const still = { ...moment, state: { ...moment.state, shells: [], blasts: [] } };
      const { background, sprites } = field.frame(still, decidingPaths(moment));
      const sheet = new Sheet(focus, sprites);
      const buttonHeight = moment.layout.kind === 'desktop' ? 44 : 64;
      const [width, height] = [500, 226 + 3 * buttonHeight];
      const panel = rect((background.width - width) / 2, (background.height - height) / 2, width, height);
      const middle = background.width / 2;
      sheet.plate(panel, 'panel');
      sheet.centre(headline(verdictText(moment.state, outcome), 4), { x: middle, y: panel.y + 42 });
      sheet.centre(boldText(shotText(outcome), INK.silver, 2), { x: middle, y: panel.y + 80 });
      for (const player of PLAYERS) {
        const tank = tankSprite(player, (player === 0 ? 2 : 6) * ANGLES_PER_HEADING, 0, 0, 1.5, TRANSPARENT);
        sheet.centre(tank, { x: middle + (2 * player - 1) * 180, y: panel.y + 140 });
      }
      const isMatch = deal.firstTo > 1;
      sheet.centre(headline((isMatch ? scores : series).join('-'), 5), { x: middle, y: panel.y + 130 });
      const tally = isMatch ? `Matches ${series.join('-')}` : 'Duels won';
      sheet.centre(boldText(tally, INK.grey, 2), { x: middle, y: panel.y + 170 });

      const buttons = rect(panel.x + 20, panel.y + 192, width - 40, 3 * buttonHeight + 16);
      sheet.button('rematch', 'Rematch', rowOf(buttons, 0, 3));
      sheet.button('next-map', 'Next map', columnOf(rowOf(buttons, 1, 3), 0, 2));
      sheet.button('setup', 'Set up', columnOf(rowOf(buttons, 1, 3), 1, 2));
      sheet.button('replay', 'Replay', columnOf(rowOf(buttons, 2, 3), 0, 3));
      sheet.button('share', 'Share', columnOf(rowOf(buttons, 2, 3), 1, 3));
      sheet.button('title', 'Title', columnOf(rowOf(buttons, 2, 3), 2, 3));
      return sheet.picture(background, palette);
    },
  };
}
