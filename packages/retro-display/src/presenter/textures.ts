import type { Rect } from '@retro/core';
import type Phaser from 'phaser';
import type { Palette } from '../palette.ts';
import type { Surface } from '../surface.ts';
import { SurfaceImage } from './surface-image.ts';

const NEAREST_FILTER = 1;

/** Textures that no frame has shown for this many frames are dropped. */
const LIFETIME = 600;
/** A background is dropped as soon as it has been replaced. */
const LARGE_PIXELS = 50_000;
const FRAMES_BETWEEN_SWEEPS = 60;

interface Texture {
  readonly frame: Phaser.Textures.Frame;
  readonly source: SurfaceImage;
  shownAt: number;
  /** The part that changed for that frame. */
  redrawn: Rect | undefined;
}

/** A Phaser texture for each surface that has been shown lately. */
export class SurfaceTextures {
  private readonly textures = new Map<Surface, Texture>();
  private frameCount = 0;
  private added = 0;

  constructor(private readonly manager: Phaser.Textures.TextureManager) {}

  /** The surface as it looks now. Its first showing settles whether it is `opaque`. */
  frameOf(surface: Surface, palette: Palette, opaque = false): Phaser.Textures.Frame {
    const texture = this.textures.get(surface) ?? this.add(surface, palette, opaque);
    if (texture.shownAt === this.frameCount) return texture.frame;
    texture.redrawn = texture.source.update(palette);
    if (texture.redrawn) texture.frame.source.image = texture.source.image as unknown as HTMLImageElement;
    texture.shownAt = this.frameCount;
    return texture.frame;
  }

  redrawnPartOf(surface: Surface): Rect | undefined {
    return this.textures.get(surface)?.redrawn;
  }

  endFrame(): void {
    if (++this.frameCount % FRAMES_BETWEEN_SWEEPS !== 0) return;
    this.textures.forEach(({ shownAt }, surface) => {
      if (this.frameCount - shownAt > (surface.pixels.length > LARGE_PIXELS ? 2 : LIFETIME)) this.drop(surface);
    });
  }

  dropAll(): void {
    for (const surface of this.textures.keys()) this.drop(surface);
  }

  private add(surface: Surface, palette: Palette, opaque: boolean): Texture {
    const source = new SurfaceImage(surface, opaque);
    source.update(palette);
    // As a plain image: Phaser's canvas textures read all their pixels back.
    const image = source.image as unknown as HTMLImageElement;
    const added = this.manager.addImage(`surface${this.added++}`, image) as Phaser.Textures.Texture;
    added.setFilter(NEAREST_FILTER);
    const texture = { frame: added.get(), source, shownAt: this.frameCount, redrawn: surface.bounds };
    this.textures.set(surface, texture);
    return texture;
  }

  private drop(surface: Surface): void {
    const { frame, source } = this.textures.get(surface) as Texture;
    this.manager.remove(frame.texture);
    source.release();
    this.textures.delete(surface);
  }
}
