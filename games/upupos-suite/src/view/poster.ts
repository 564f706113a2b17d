import { DESKTOP } from '@retro/cabinet/contract';
import type { Frame } from '@retro/display';
import { Scrollback } from '../console/scrollback.ts';
import { HOME_PAGE } from '../shell/commands.ts';
import { SHELL, SHELL_PROMPT } from '../shell/shell.ts';
import { drawConsole } from './console.ts';

export function homePoster(): Frame {
  const scrollback = new Scrollback();
  scrollback.add(HOME_PAGE);
  scrollback.claim(SHELL.place);
  const text = 'cal -d 2021/9/1';
  const typing = { text, caret: text.length, selection: { start: text.length, end: text.length } };
  const prompt = { ...SHELL, line: SHELL_PROMPT };
  return drawConsole(
    { scrollback, prompt, waiting: true, typing, suggestions: [], scrolled: 0, focus: 'link:cal', date: '2021-09-01' },
    DESKTOP,
  );
}
