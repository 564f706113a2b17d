import { formatReplay, InputError, MAX_REPLAY_BYTES, parseReplay, type Replay } from '@retro/core';
import type { Cabinet } from '../cabinet.ts';
import { button, chooseFile, download, element } from '../page/dom.ts';
import { openReplay } from '../replayables.ts';
import { RECENT_REPLAYS, type RecentReplay } from './recent-replays.ts';
import { decodeReplay, encodeReplay, MAX_LINK_CHARACTERS } from './replay-link.ts';
import { ReplayScreen } from './replay-screen.ts';

/** The screen for a replay, or nothing after `complain` has heard what is wrong with it. */
async function replayScreen(
  cabinet: Cabinet,
  load: () => Promise<Replay | undefined>,
  complain: (message: string) => void,
): Promise<ReplayScreen | undefined> {
  try {
    const replay = await load();
    return replay && new ReplayScreen(cabinet, openReplay(cabinet.manifest.id, await cabinet.loadHeadless(), replay));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    complain(`This replay cannot be played: ${error.message}.`);
    return undefined;
  }
}

export function linkedReplayScreen(cabinet: Cabinet, encoded: string): Promise<ReplayScreen | undefined> {
  return replayScreen(
    cabinet,
    () => decodeReplay(encoded),
    (message) => cabinet.notify(message),
  );
}

async function watch(cabinet: Cabinet, load: () => Promise<Replay | undefined>, problem: HTMLElement): Promise<void> {
  const screen = await replayScreen(cabinet, load, (message) => problem.replaceChildren(message));
  if (!screen) return;
  cabinet.dialogs.closeAll();
  cabinet.detour(screen);
}

function linkField(cabinet: Cabinet, label: string, suffix: string): HTMLElement {
  const address = location.href.replace(/[?#].*/, '') + suffix;
  const field = element('input', { type: 'text', readonly: '', value: address, 'aria-label': label });
  field.addEventListener('focus', () => field.select());
  const copy = button(cabinet.word('Copy'), async () => {
    try {
      await navigator.clipboard.writeText(address);
      copy.textContent = cabinet.word('Copied');
    } catch {
      // There is no clipboard on plain HTTP and in some frames; the player can copy the selection.
      field.focus();
    }
  });
  copy.style.flex = 'none';
  return element('div', {}, element('h3', {}, label), element('div', { class: 'setting' }, field, copy));
}

async function openReplayDialog(cabinet: Cabinet, { title, recording }: RecentReplay): Promise<void> {
  const replay = { game: cabinet.manifest.id, recording };
  const encoded = await encodeReplay(replay);
  const problem = element('p', { class: 'problem', role: 'alert' });
  cabinet.dialogs.open(cabinet.word('Replay'), [
    element('p', {}, title),
    element(
      'div',
      { class: 'choices' },
      button(cabinet.word('Watch'), () => watch(cabinet, async () => replay, problem), { class: 'primary' }),
      button(cabinet.word('Save as a file'), () => download(`${recording.rules}.replay.json`, formatReplay(replay))),
    ),
    problem,
    encoded.length <= MAX_LINK_CHARACTERS
      ? linkField(cabinet, cabinet.word('Link to the replay'), `#replay=${encoded}`)
      : element('p', {}, cabinet.word('This game is too long for a link. Share the file instead.')),
  ]);
}

export async function openShareDialog(cabinet: Cabinet): Promise<void> {
  const query = cabinet.screen?.dealQuery;
  const recent = await cabinet.saves.file(RECENT_REPLAYS).read();
  const problem = element('p', { class: 'problem', role: 'alert' });
  const fromFile = async (): Promise<Replay | undefined> => {
    const file = await chooseFile(MAX_REPLAY_BYTES, '.json');
    return file && parseReplay(await file.text());
  };
  const dateOf = (moment: number): string =>
    new Date(moment).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
  cabinet.dialogs.open(cabinet.word('Share and replays'), [
    ...(query === undefined ? [] : [linkField(cabinet, cabinet.word('Link to this deal'), `?${query}`)]),
    element('h3', {}, cabinet.word('Finished games')),
    element(
      'div',
      { class: 'choices' },
      recent.length === 0 && element('p', {}, cabinet.word('Finish a game, and its replay is here.')),
      ...recent.map((replay) =>
        button(`${replay.title} (${dateOf(replay.finishedAt)})`, () => openReplayDialog(cabinet, replay)),
      ),
      button(cabinet.word('Open a replay file'), () => watch(cabinet, fromFile, problem)),
    ),
    problem,
  ]);
}
