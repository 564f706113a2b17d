import { inset, type Rect, rect, type Size } from '@retro/core';
import type Phaser from 'phaser';
import { Game } from '#slim-phaser';
import { useGlyphRasteriser } from '../font.ts';
import type { Frame, Sprite } from '../frame.ts';
import type { Palette } from '../palette.ts';
import { type Fit, fitFrame } from '../scaling.ts';
import type { Surface } from '../surface.ts';
import { damageBetween } from './damage.ts';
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
  /** The part that changed for that frame. */
  redrawn?: Rect;
}

export function hasRunningEffect(scene: Phaser.Scene): boolean {
  const { shakeEffect, fadeEffect, flashEffect } = scene.cameras.main;
  return shakeEffect.isRunning || fadeEffect.isRunning || flashEffect.isRunning;
}

/** Shows frames through Phaser. The only code that depends on Phaser's Canvas renderer. */
export class Presenter {
  readonly game: Phaser.Game;
  private readonly textures = new Map<Surface, Texture>();
  private readonly blitters = new WeakMap<Phaser.Scene, Phaser.GameObjects.Blitter>();
  /** What the canvas shows, unless that is not simply a list of sprites. */
  private onCanvas: readonly Sprite[] | undefined;
  /** The part of the canvas that the coming render may touch; all of it if unset. */
  private clip: Rect | undefined;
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
      // Nothing shows Phaser's three built-in textures. With none to wait for, it must be told that they are ready.
      images: { default: null, missing: null, white: null } as unknown as Phaser.Types.Core.ImagesConfig,
      callbacks: { preBoot: ({ textures }) => queueMicrotask(() => textures.emit('ready')) },
      fps: { smoothStep: false },
      // The page sizes the canvas, so Phaser need not keep measuring its parent.
      scale: { expandParent: false, fullscreenTarget: document.body, resizeInterval: Number.POSITIVE_INFINITY },
    });
    this.game.events.once('ready', () => {
      this.game.renderer.on('prerender', () => this.applyClip());
      // A browser that is short of memory may wipe every canvas.
      this.game.canvas.addEventListener('contextrestored', () => this.dropTextures(() => true));
    });
  }

  /** Puts a frame on a scene's display list, as large as fits the space. */
  present(scene: Phaser.Scene, frame: Frame, space: Size): Fit {
    const { background, palette } = frame;
    const fit = fitFrame(background, frame.mode.pixelAspect, space, window.devicePixelRatio);
    const [width, height] = [background.width * fit.zoomX, background.height * fit.zoomY];
    if (this.game.scale.width !== width || this.game.scale.height !== height) {
      this.game.scale.resize(width, height);
      this.onCanvas = undefined;
    }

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
    this.findClip(sprites, fit, hasRunningEffect(scene));
    if (this.frameCount % 60 === 0) this.dropTextures((texture, surface) => this.isStale(texture, surface));
    return fit;
  }

  /** So that a ticking clock does not repaint the whole picture. */
  private findClip(sprites: readonly Sprite[], { zoomX, zoomY }: Fit, underEffect: boolean): void {
    const before = this.onCanvas;
    this.onCanvas = underEffect ? undefined : sprites;
    this.clip = undefined;
    if (!before || underEffect) return;
    const damage = damageBetween(before, sprites, (surface) => this.textures.get(surface)?.redrawn);
    const { x, y, width, height } = damage ? inset(damage, -2) : rect(0, 0, 0, 0);
    this.clip = rect(Math.floor(x) * zoomX, Math.floor(y) * zoomY, Math.ceil(width) * zoomX, Math.ceil(height) * zoomY);
  }

  private applyClip(): void {
    const { clip } = this;
    const { canvas } = this.game;
    this.clip = undefined;
    if (!clip || 2 * clip.width * clip.height > canvas.width * canvas.height) return;
    const context = this.game.context as CanvasRenderingContext2D;
    context.beginPath();
    context.rect(clip.x, clip.y, clip.width, clip.height);
    context.clip();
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
    if (texture.shownAt !== this.frameCount) texture.redrawn = texture.source.update(palette);
    texture.shownAt = this.frameCount;
    return texture.frame;
  }

  private isStale({ shownAt }: Texture, surface: Surface): boolean {
    const large = surface.pixels.length > 50_000;
    return this.frameCount - shownAt >= (large ? 2 : TEXTURE_LIFETIME);
  }

  private dropTextures(isUnwanted: (texture: Texture, surface: Surface) => boolean): void {
    for (const [surface, texture] of this.textures) {
      if (!isUnwanted(texture, surface)) continue;
      this.game.textures.remove(texture.frame.texture);
      this.textures.delete(surface);
    }
  }
}
