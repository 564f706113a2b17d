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
  readonly frame: Phaser.Textures.Frame;
  readonly source: SurfaceCanvas;
  shownAt: number;
}

/** Shows frames through Phaser. The only code that depends on Phaser's Canvas renderer. */
export class Presenter {
  readonly game: Phaser.Game;
  private readonly textures = new Map<Surface, Texture>();
  private readonly blitters = new WeakMap<Phaser.Scene, Phaser.GameObjects.Blitter>();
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
      // The page sizes the canvas, so Phaser need not keep measuring its parent.
      scale: { expandParent: false, fullscreenTarget: document.body, resizeInterval: Number.POSITIVE_INFINITY },
    });
  }

  /** Puts a frame on a scene's display list, as large as fits the space. */
  present(scene: Phaser.Scene, frame: Frame, space: Size): Fit {
    const { background, palette } = frame;
    const fit = fitFrame(background, frame.mode.pixelAspect, space, window.devicePixelRatio);
    const [width, height] = [background.width * fit.zoomX, background.height * fit.zoomY];
    if (this.game.scale.width !== width || this.game.scale.height !== height) this.game.scale.resize(width, height);

    this.frameCount++;
    const sprites: Sprite[] = [{ surface: background, x: 0, y: 0 }, ...frame.sprites];
    const blitter = this.blitterOf(scene, this.textureOf(background, palette));
    const bobs = blitter.children.list;
    sprites.forEach(({ surface, x, y }, index) => {
      const bob = bobs[index] ?? blitter.create(0, 0);
      // Unlike `setFrame`, this takes a frame of any texture, which the Canvas renderer can draw.
      (bob as unknown as { frame: Phaser.Textures.Frame }).frame = this.textureOf(surface, palette);
      bob.x = Math.round(x * fit.zoomX) / fit.zoomX;
      bob.y = Math.round(y * fit.zoomY) / fit.zoomY;
    });
    if (bobs.length > sprites.length) {
      bobs.length = sprites.length;
      blitter.dirty = true;
    }
    scene.cameras.main.setZoom(fit.zoomX, fit.zoomY);
    if (this.frameCount % 60 === 0) this.dropStaleTextures();
    return fit;
  }

  /** A blitter draws each sprite with one call to the canvas, where an image makes seven. */
  private blitterOf(scene: Phaser.Scene, background: Phaser.Textures.Frame): Phaser.GameObjects.Blitter {
    let blitter = this.blitters.get(scene);
    if (!blitter) {
      blitter = scene.add.blitter(0, 0, background.texture);
      scene.cameras.main.setOrigin(0);
      this.blitters.set(scene, blitter);
    }
    // It reads the filter from its own frame, and an earlier background's may have been dropped.
    blitter.frame = background;
    return blitter;
  }

  private textureOf(surface: Surface, palette: Palette): Phaser.Textures.Frame {
    let texture = this.textures.get(surface);
    if (!texture) {
      const source = new SurfaceCanvas(surface);
      // As a plain image: Phaser's canvas textures read all their pixels back.
      const added = this.game.textures.addImage(
        `surface${this.textureCount++}`,
        source.canvas as unknown as HTMLImageElement,
      ) as Phaser.Textures.Texture;
      added.setFilter(NEAREST_FILTER);
      texture = { frame: added.get(), source, shownAt: 0 };
      this.textures.set(surface, texture);
    }
    if (texture.shownAt !== this.frameCount) texture.source.update(palette);
    texture.shownAt = this.frameCount;
    return texture.frame;
  }

  private dropStaleTextures(): void {
    for (const [surface, { frame, shownAt }] of this.textures) {
      const large = surface.pixels.length > 50_000;
      if (this.frameCount - shownAt < (large ? 2 : TEXTURE_LIFETIME)) continue;
      this.game.textures.remove(frame.texture);
      this.textures.delete(surface);
    }
  }
}
