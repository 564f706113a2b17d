import { intersection, rect } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tableFor } from './table.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });

const screens = fc.oneof(
  fc.tuple(fc.constant('portrait'), between(0.2, 1.2), between(0.15, 1)),
  fc.tuple(fc.constantFrom('desktop', 'landscape'), between(0.9, 6), between(1, 6)),
);

test('on any screen the parts lie within the frame, apart, and leave room for a message', () => {
  fc.assert(
    fc.property(screens, fc.constantFrom(0, 48, 50), ([kind, aspect, boardAspect], panelHeight) => {
      const { size, kind: _, ...named } = tableFor({ kind, aspect }, { aspect: boardAspect, panelHeight });
      const parts = Object.values(named).filter(({ height }) => height > 0);
      for (const part of parts) {
        expect(intersection(part, rect(0, 0, size.width, size.height))).toEqual(part);
        expect(parts.filter((other) => intersection(part, other))).toEqual([part]);
      }
      expect(named.console.height).toBeGreaterThanOrEqual(92);
    }),
  );
});
