import type { Manifest } from '@retro/cabinet/contract';
import { range } from '@retro/core';
import { font8x8, textSprite } from '@retro/display';
import { html, type Markup } from './html.ts';

/** A title in the games' own pixel font, with its text for screen readers. */
export function pixelTitle(text: string): Markup {
  const sprite = textSprite(text, { font: font8x8, colour: 1 });
  const runs = range(sprite.height).flatMap((y) => {
    const row = range(sprite.width).map((x) => (sprite.get(x, y) === 1 ? '#' : ' '));
    return [...row.join('').matchAll(/#+/g)].map(({ 0: run, index: x }) => `M${x} ${y}h${run.length}v1H${x}z`);
  });
  return html`<svg class="pixels" aria-hidden="true" viewBox="0 0 ${sprite.width} 8" style="width:${sprite.width / 8}em"><path d="${runs.join('')}"/></svg><span class="unseen">${text}</span>`;
}

/** Posters keep their own pixels, and get their proportions here. `root` leads to the hub's folder. */
export function poster({ id, mode }: Manifest, root: string, tile?: string): Markup {
  const width = Math.round(mode.width * mode.pixelAspect);
  const file = tile === undefined ? id : `${id}.${tile}`;
  return html`<span class="monitor"><img src="${root}pictures/${file}.png" alt="" style="aspect-ratio:${width}/${mode.height}" ${tile !== undefined && html`loading="lazy"`}></span>`;
}

/** What makes a page part of the installable app. */
export function appLinks(root: string): Markup {
  return html`<link rel="icon" href="${root}icons/192.png">
    <link rel="apple-touch-icon" href="${root}icons/192.png">
    <link rel="manifest" href="${root}manifest.webmanifest">`;
}

export function pageHead(root: string, description: string): Markup {
  return html`<meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="generator" content="Retro Arcade">
    <meta name="theme-color" content="#0b0b16">
    <meta name="description" content="${description}">
    ${appLinks(root)}`;
}
