import { atVolume, parseSong } from '@retro/audio';
import type { Speaker } from '@retro/audio/speaker';
import { isDirection, nearestInDirection } from '@retro/input';
import { canTakeFocus, type Director } from '../director.ts';

const FOCUS_MOVED = atVolume(parseSong("5':2"), 0.3);

/** Offers an action to the screen, and otherwise works the screen's targets with it. */
export function performAction(director: Director, speaker: Speaker, action: string, repeat: boolean): void {
  const { screen } = director;
  if (!screen) return;
  if (!screen.act(action, repeat)) {
    const targets = director.picture?.targets ?? [];
    const focused = targets.find(({ id }) => id === screen.focus);
    if (action === 'back') screen.back();
    else if (action === 'confirm' && focused && !focused.disabled) screen.activate(focused.id, false);
    else if (focused?.adjustable && (action === 'left' || action === 'right')) {
      screen.adjust(focused.id, action === 'left' ? -1 : 1);
    } else if (focused && isDirection(action)) {
      const next = nearestInDirection(focused.area, action, targets.filter(canTakeFocus), ({ area }) => area);
      if (next) {
        screen.focus = next.id;
        screen.steered();
        speaker.play(FOCUS_MOVED);
      }
    }
  }
  director.redraw();
}
