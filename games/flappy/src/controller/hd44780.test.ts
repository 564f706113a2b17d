import { expect, test } from 'vitest';
import { Hd44780 } from './hd44780.ts';

/** Numbers are instructions, and text is data. */
function after(...writes: (number | string)[]) {
  const lcd = new Hd44780();
  for (const write of writes) {
    const rs = typeof write === 'string';
    for (const data of rs ? Buffer.from(write) : [write]) {
      for (const en of [true, false]) lcd.setPins({ rs, rw: false, en, data });
    }
  }
  return lcd;
}

test.each([
  ['is blank until it is switched on', [0x38, 'A'], ['', '']],
  ['has one line until it is told of two', [0x0c, 'A', 0xc0, 'B'], ['A', '']],
  ['has its second line at 0x40', [0x38, 0x0c, 'A', 0xc1, 'B'], ['A', ' B']],
  ['runs from the 40th place into the second line', [0x38, 0x0c, 0x80 + 39, 'AB'], ['', 'B']],
  ['clears', [0x38, 0x0c, 'ABC', 0x01, 'D'], ['D', '']],
  ['goes home', [0x38, 0x0c, 'ABC', 0x02, 'D'], ['DBC', '']],
  ['writes leftwards', [0x38, 0x0c, 0x04, 0x82, 'ABC'], ['CBA', '']],
  ['moves the cursor and shifts the display', [0x38, 0x0c, 'AB', 0x14, 'C', 0x18], ['B C', '']],
])('the LCD %s', (_, writes, lines) => {
  expect(after(...writes).lines.map((line) => line.trimEnd())).toEqual(lines);
});

test('it keeps glyphs apart from text', () => {
  const lcd = after(0x38, 0x0c, 0x48, '\x01\x02', 0x80, '\x09');
  expect([lcd.lines[0].trim(), lcd.ownGlyph(9)]).toEqual(['*', [1, 2, 0, 0, 0, 0, 0, 0]]);
});

test('it takes the bus only as EN falls with RW low', () => {
  const lcd = after(0x38, 0x0c);
  lcd.setPins({ rs: true, rw: false, en: false, data: 65 });
  for (const en of [true, false]) lcd.setPins({ rs: true, rw: true, en, data: 66 });
  lcd.setPins({ rs: true, rw: false, en: true, data: 67 });
  lcd.setPins({ rs: true, rw: false, en: false, data: 68 });
  expect(lcd.lines[0].trim()).toBe('D');
});
