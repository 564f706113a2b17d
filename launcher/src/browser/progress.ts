import { element } from '@retro/cabinet/dom';
import { Progress } from '@retro/cabinet/store';
import { dayOf, streakLength } from '@retro/core';

function progressOf(game = ''): ReturnType<Progress['read']> {
  // The game itself tells of a save that it cannot read.
  return new Progress(game, () => {}).read();
}

function showGames(): void {
  const resumable: HTMLElement[] = [];
  for (const card of document.querySelectorAll<HTMLElement>('[data-game]')) {
    const { game } = card.dataset;
    const progress = progressOf(game);
    const bests = Object.entries(progress.bests).map(([title, best]) =>
      element('li', {}, `${title} `, element('b', {}, best)),
    );
    const list = card.querySelector('.bests');
    list?.replaceChildren(...bests);
    list?.toggleAttribute('hidden', bests.length === 0);
    for (const [title, query] of Object.entries(progress.resumable)) {
      resumable.push(element('a', { class: 'button primary', href: `./${game}/?${query}` }, title));
    }
  }
  const row = document.querySelector('#continue .row');
  // Replacing links that have not changed would swallow the click that brought the window the focus.
  if (row?.innerHTML !== resumable.map((link) => link.outerHTML).join('')) row?.replaceChildren(...resumable);
  document.querySelector('#continue')?.toggleAttribute('hidden', resumable.length === 0);
}

function showDailies(): void {
  const now = new Date();
  const today = dayOf(now);
  const playedDays = [...document.querySelectorAll<HTMLAnchorElement>('[data-daily]')].flatMap((link) => {
    const days = progressOf(link.dataset.owner).dailies[link.dataset.daily ?? ''] ?? [];
    const query = new URLSearchParams(link.search);
    query.set('daily', today);
    link.setAttribute('href', `./${link.dataset.owner}/?${query}`);
    link.classList.toggle('done', days.includes(today));
    link.querySelector('.status')?.replaceChildren(days.includes(today) ? '✓ done' : 'play');
    return days;
  });
  const streak = streakLength(playedDays, today);
  document.querySelector('#today')?.replaceChildren(now.toLocaleDateString('en-GB', { day: 'numeric', month: 'long' }));
  document
    .querySelector('#streak')
    ?.replaceChildren(
      streak === 0 ? 'Finish any one to start a streak.' : `Streak: ${streak} ${streak === 1 ? 'day' : 'days'}`,
    );
}

/** Fills in what can be continued, the bests and the daily challenge. */
export function showProgress(): void {
  showGames();
  showDailies();
}
