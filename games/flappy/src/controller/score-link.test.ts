import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Device } from './device.ts';
import { BUTTON } from './protocol.ts';
import { ScoreLink } from './score-link.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The link and the device on a wire. `lost` counts the bytes of both ways from 0. */
function wired(delay = 2, lost: number[] = []) {
  const sent: number[] = [];
  const onButton = vi.fn();
  let count = 0;
  const carry = (arrive: () => void) => lost.includes(count++) || setTimeout(arrive, delay);
  const device = new Device((byte) => carry(() => link.receive(byte)));
  const link = new ScoreLink((byte) => {
    sent.push(byte);
    carry(() => device.receive(byte));
  }, onButton);
  const shown = () => Number(device.lcd.lines[1].slice(5));
  const count70Hz = (from: number, to: number) => {
    for (let score = from; score <= to; score++) {
      link.show(score);
      vi.advanceTimersByTime(14);
    }
  };
  return { link, device, sent, onButton, shown, count70Hz };
}

test('the low byte goes first, and the high byte only after the answer', () => {
  const sent = [];
  const link = new ScoreLink((byte) => sent.push(byte), vi.fn());
  link.show(4660);
  expect(sent).toEqual([0x34]);
  link.receive(1);
  link.receive(2);
  vi.advanceTimersByTime(60_000);
  expect(sent).toEqual([0x34, 0x12]);
});

test('only multiples of ten go out, each once, and nothing above 65,530', () => {
  const { link, sent, shown, count70Hz } = wired();
  count70Hz(0, 35);
  expect(sent).toEqual([0, 0, 10, 0, 20, 0, 30, 0]);
  link.show(70_000);
  vi.advanceTimersByTime(20);
  expect(shown()).toBe(65_530);
});

test('a slow device gets the newest score and none between', () => {
  const { link, sent } = wired(50);
  for (const score of [10, 20, 30, 40]) link.show(score);
  vi.advanceTimersByTime(5000);
  expect(sent).toEqual([10, 0, 40, 0]);
});

test.each([60, 120, 190, 250, 330, 450])(
  'a device %i ms away comes into step while the score keeps rising',
  (delay) => {
    const { shown, count70Hz } = wired(delay);
    count70Hz(0, 1500);
    for (let score = 1500; score < 2000; score += 50) {
      count70Hz(score + 1, score + 50);
      expect([shown() % 10, shown() <= score + 50, shown() > score - 300]).toEqual([0, true, true]);
    }
  },
);

test.each([0, 1, 2, 3])('the score arrives though byte %i of the exchange is lost', (lost) => {
  const { link, shown } = wired(2, [lost]);
  link.show(1230);
  vi.advanceTimersByTime(1000);
  expect(shown()).toBe(1230);
});

test('the button is heard, but is held back in the middle of a score', () => {
  const heard = [];
  const device = new Device((byte) => heard.push(byte));
  device.press();
  device.receive(BUTTON);
  device.press();
  expect(heard).toEqual([BUTTON, 1]);
  device.receive(0);
  expect(heard).toEqual([BUTTON, 1, 2, BUTTON]);
  expect(device.lcd.lines).toEqual(['   * FLAPPY *   ', 'SCORE         74']);
});

test('a stray byte to either end, at any moment, leaves the right score', () => {
  const stray = fc.oneof(fc.constantFrom(1, 2), fc.nat(255));
  fc.assert(
    fc.property(fc.nat(14), fc.boolean(), stray, (moment, toDevice, byte) => {
      const { link, device, shown, onButton } = wired();
      link.show(4660);
      vi.advanceTimersByTime(moment);
      (toDevice ? device : link).receive(byte);
      vi.advanceTimersByTime(2000);
      expect(shown()).toBe(4660);
      expect(onButton).toHaveBeenCalledTimes(!toDevice && byte === BUTTON ? 1 : 0);
    }),
    { numRuns: 300 },
  );
});

test('after any mix of lost and stray bytes, the next score arrives and the wire falls quiet', () => {
  const strays = fc.array(fc.tuple(fc.boolean(), fc.constantFrom(0, 1, 2, 255)), { maxLength: 12 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 60 }), fc.array(fc.nat(40)), strays, (delay, lost, noise) => {
      const { link, device, shown, sent, count70Hz } = wired(delay, lost);
      noise.forEach(([toDevice, byte], index) => {
        count70Hz(7 * index, 7 * index + 6);
        (toDevice ? device : link).receive(byte);
      });
      vi.advanceTimersByTime(60_000);
      lost.length = 0;
      link.show(5550);
      vi.advanceTimersByTime(10_000);
      const before = sent.length;
      vi.advanceTimersByTime(10_000);
      expect([shown(), sent.length]).toEqual([5550, before]);
    }),
    { numRuns: 300 },
  );
});
