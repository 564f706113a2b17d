import type { Size } from '@retro/core';
import { paintSprite, type Surface, TRANSPARENT } from '@retro/display';
import { INK, type Ramp, shade } from './palette.ts';

/** One point of a model, seen from above. */
export interface Facet {
  readonly ramp: Ramp;
  /** The step of the ramp where the model is level and lit. */
  readonly tone: number;
  readonly height: number;
}

/**
 * Lights a model from the top left, with an outline and shadows. Doing so after turning it is what keeps the light
 * in one place while a tank turns. `facetAt` takes model units from the centre; `scale` is pixels to a unit.
 */
export function renderRelief(
  size: Size,
  scale: number,
  groundShadow: number,
  facetAt: (x: number, y: number) => Facet | undefined,
): Surface {
  const { width, height } = size;
  const facets: (Facet | undefined)[] = [];
  const heights = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const facet = facetAt((x + 0.5 - width / 2) / scale, (y + 0.5 - height / 2) / scale);
      heights[facets.length] = facet?.height ?? 0;
      facets.push(facet);
    }
  }
  const heightAt = (x: number, y: number): number => (x < 0 || y < 0 || x >= width ? 0 : (heights[y * width + x] ?? 0));
  const reach = Math.round(2 * scale);
  const rim = Math.max(1, Math.round(scale / 1.5));
  return paintSprite(size, (x, y) => {
    const facet = facets[y * width + x];
    if (!facet) {
      if (heightAt(x - rim, y) + heightAt(x + rim, y) + heightAt(x, y - rim) + heightAt(x, y + rim) > 0)
        return INK.night;
      return heightAt(x - reach, y - reach) + heightAt(x - 2 * reach, y - 2 * reach) > 0 ? groundShadow : TRANSPARENT;
    }
    const slope = ((heightAt(x + rim, y + rim) - heightAt(x - rim, y - rim)) * scale) / (2 * rim);
    const inShadow = heightAt(x - reach, y - reach) > facet.height + 3.2;
    return shade(facet.ramp, facet.tone + (inShadow ? -1.6 : Math.max(-2, Math.min(2, slope * 1.15))));
  });
}
