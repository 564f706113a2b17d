import type { Size } from '@retro/core';
import type Phaser from 'phaser';
import { Game } from '#slim-phaser';
import { useGlyphRasteriser } from '../font.ts';
import type { Frame, Sprite } from '../frame.ts';
import type { Palette } from '../palette.ts';
import { type Fit, fitFrame } from '../scaling.ts';
import type { Surface } from '../surface.ts';
import { SurfaceCanvas } from './surface-canvas.ts';
import { systemGlyph } from './system-glyphs.ts';

const CANVAS_RENDERER = 1;
const NEAREST_FILTER = 1;

/** Textures that no frame has shown for this many frames are dropped. */
const TEXTURE_LIFETIME = 600;

interface Texture {
  readonly key: string;
  readonly source: SurfaceCanvas;
  shownAt: number;
}

/** Shows frames as Phaser images. The only code that depends on Phaser's Canvas renderer. */
export class Presenter {
  readonly game: Phaser.Game;
  private readonly textures = new Map<Surface, Texture>();
  private readonly images = new WeakMap<Phaser.Scene, Phaser.GameObjects.Image[]>();
  private frameCount = 0;
  private textureCount = 0;

  /** Boots Phaser in `parent`, which must be sized to what `present` returns. */
  constructor(parent: HTMLElement) {
    useGlyphRasteriser(systemGlyph);
    this.game = new Game({
      type: CANVAS_RENDERER,
      parent,
      width: 1,
      height: 1,
      banner: false,
      autoFocus: false,
      clearBeforeRender: false,
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      fps: { smoothStep: false },
      scale: { expandParent: false, fullscreenTarget: document.body },
    });
  }

  /** Puts a frame on a scene's display list, as large as fits the space. */
  present(scene: Phaser.Scene, frame: Frame, space: Size): Fit {
    const { background, palette } = frame;
    const fit = fitFrame(background, frame.mode.pixelAspect, space, window.devicePixelRatio);
    const [width, height] = [background.width * fit.zoomX, background.height * fit.zoomY];
    if (this.game.scale.width !== width || this.game.scale.height !== height) this.game.scale.resize(width, height);

    this.frameCount++;
    const images = this.images.get(scene) ?? [];
    this.images.set(scene, images);
    const sprites: Sprite[] = [{ surface: background, x: 0, y: 0 }, ...frame.sprites];
    sprites.forEach(({ surface, x, y }, index) => {
      const key = this.textureOf(surface, palette);
      const image = images[index] ?? scene.add.image(0, 0, key).setOrigin(0);
      images[index] = image;
      if (image.texture.key !== key) image.setTexture(key);
      if (image.scaleX !== fit.zoomX || image.scaleY !== fit.zoomY) image.setScale(fit.zoomX, fit.zoomY);
      image.visible = true;
      image.setPosition(Math.round(x * fit.zoomX), Math.round(y * fit.zoomY));
    });
    for (const spare of images.slice(sprites.length)) spare.setVisible(false);
    if (this.frameCount % 60 === 0) this.dropStaleTextures();
    return fit;
  }

  private textureOf(surface: Surface, palette: Palette): string {
    let texture = this.textures.get(surface);
    if (!texture) {
      texture = { key: `surface${this.textureCount++}`, source: new SurfaceCanvas(surface), shownAt: 0 };
      // As a plain image: Phaser's canvas textures read all their pixels back.
      this.game.textures
        .addImage(texture.key, texture.source.canvas as unknown as HTMLImageElement)
        ?.setFilter(NEAREST_FILTER);
      this.textures.set(surface, texture);
    }
    if (texture.shownAt !== this.frameCount) texture.source.update(palette);
    texture.shownAt = this.frameCount;
    return texture.key;
  }

  private dropStaleTextures(): void {
    for (const [surface, { key, shownAt }] of this.textures) {
      const large = surface.pixels.length > 50_000;
      if (this.frameCount - shownAt < (large ? 2 : TEXTURE_LIFETIME)) continue;
      this.game.textures.remove(key);
      this.textures.delete(surface);
    }
  }
}
