import type { Manifest } from '@retro/cabinet/contract';
import { html, type Markup } from './html.ts';
import { pixelTitle, poster } from './pieces.ts';

export const TAGLINE = 'Programs from the DOS, Amiga and hobby-OS world, remade for keyboard, gamepad and phone.';

function card(manifest: Manifest): Markup {
  const { id, title, blurb, players, origin } = manifest;
  return html`<article class="card" data-game="${id}" data-title="${title}">
    <a class="play" href="./${id}/">
      ${poster(manifest, './')}
      <h3>${pixelTitle(title)}</h3>
      <p>${blurb}</p>
    </a>
    <ul class="bests" aria-label="Your bests" hidden></ul>
    <p class="facts"><span>${players}</span> <a href="./about/${id}/" aria-label="${origin.platform}: about the original ${title}">${origin.platform}</a></p>
  </article>`;
}

function dailyPanel(manifests: readonly Manifest[]): Markup {
  const rows = manifests.flatMap(({ id: game, dailies = [] }) =>
    dailies.map(
      ({ id, title, query }) =>
        html`<li><a href="./${game}/${query && `?${query}`}" data-daily="${id}" data-owner="${game}">${title}<span class="status"></span></a></li>`,
    ),
  );
  return html`<article class="card daily">
    <h3>${pixelTitle('Daily challenge')}</h3>
    <p><span id="today">Today</span>: the same deals for everyone.</p>
    <ul>${rows}</ul>
    <p id="streak" class="facts"></p>
  </article>`;
}

function tiles(manifest: Manifest): Markup | false {
  const { id: game, title: owner, tiles: all = [] } = manifest;
  const tile = ({ id, title, blurb, query }: (typeof all)[number]): Markup =>
    html`<article class="card"><a class="play" href="./${game}/?${query}">${poster(manifest, './', id)}<h3>${pixelTitle(title)}</h3><p>${blurb}</p></a></article>`;
  return all.length > 0 && html`<section><h2>Inside ${owner}</h2><div class="tiles">${all.map(tile)}</div></section>`;
}

export function hubBody(manifests: readonly Manifest[]): Markup {
  return html`<header class="marquee">
      <h1>${pixelTitle('RETRO')} ${pixelTitle('ARCADE')}</h1>
      <p>${TAGLINE}</p>
    </header>
    <main>
      <section id="continue" hidden><h2>Continue</h2><div class="row"></div></section>
      <section><h2 class="unseen">Games</h2><div class="cards">${manifests.map(card)}${dailyPanel(manifests)}</div></section>
      ${manifests.map(tiles)}
    </main>
    <footer>
      <div class="row">
        <button type="button" id="install" class="primary" hidden>Install the app</button>
        <button type="button" id="backup">Back up saves</button>
        <button type="button" id="restore">Restore a backup</button>
      </div>
      <p>Saves stay in this browser, and nothing is sent anywhere. <span id="offline"></span> <a id="licences" href="./THIRD-PARTY-NOTICES.txt">Licences</a></p>
    </footer>`;
}
