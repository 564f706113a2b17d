import { download, element } from '../page/dom.ts';

/** Saves the picture in the proportions in which it is shown. */
export function saveScreenshot(stage: HTMLElement, name: string): void {
  const source = stage.querySelector('canvas');
  if (!source) return;
  const copy = element('canvas');
  copy.width = source.width;
  copy.height = Math.round((source.width * stage.clientHeight) / stage.clientWidth);
  copy.getContext('2d')?.drawImage(source, 0, 0, copy.width, copy.height);
  copy.toBlob((png) => png && download(`${name}.png`, png));
}
