import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GomocupBrain } from './gomocup.ts';

/** Its clock gains a millisecond whenever it is read. */
function started(size) {
  const clock = { time: 0 };
  const brain = new GomocupBrain(() => clock.time++, 'name="Test"');
  const say = (...lines) => lines.map((line) => brain.answer(line)).filter((reply) => reply !== undefined);
  expect(say(`START ${size}`, 'INFO timeout_turn 30', 'INFO folder C:\\Some Folder')).toEqual(['OK']);
  return { say, clock };
}

test('it begins in the middle, and wins or blocks at the far edge of 20', () => {
  const { say } = started(20);
  expect(say('BEGIN')).toEqual(['10,10']);
  const four = (owner, x) => [16, 17, 18, 19].map((y) => `${x},${y},${owner}`);
  expect(say('BOARD', ...four(2, 19), 'DONE')).toEqual(['19,15']);
  expect(say('board', ...four(2, 19), ...four(1, 0), 'done')).toEqual(['0,15']);
  expect(say('TAKEBACK 0,15', 'BEGIN', 'RESTART', 'BEGIN')).toEqual(['OK', '0,15', 'OK', '10,10']);
});

test('it keeps to the time of a turn and of the match', () => {
  const { say, clock } = started(15);
  const timeOf = (...lines) => {
    const before = clock.time;
    say(...lines);
    return clock.time - before;
  };
  expect(timeOf('INFO timeout_turn 100', 'TURN 7,7')).toSatisfy((time) => time > 50 && time < 100);
  expect(timeOf('INFO timeout_turn 5000', 'INFO time_left 600', 'TURN 0,0')).toBeLessThan(60);
  expect(timeOf('INFO timeout_turn 0', 'TURN 14,14')).toBeLessThan(15);
});

test('a bad line gets its cause, and changes nothing', () => {
  expect(new GomocupBrain(() => 0, '').answer('BEGIN')).toBe('ERROR START must come first');
  const { say } = started(15);
  expect(say('BEGIN', 'TURN 7,7', 'TURN 15,0', 'TURN seven', 'START 99', 'DANCE', 'INFO rule 4', 'TURN 1,1')).toEqual([
    '7,7',
    'ERROR 7,7 is taken',
    'ERROR 15,0 is off the board',
    'ERROR expected x,y, not "seven"',
    'ERROR the board must be square, with a size from 5 to 22',
    'UNKNOWN there is no command "DANCE"',
    'ERROR only freestyle, rule 0, is played',
  ]);
  expect(say('INFO rule 0', 'TURN 1,1')).toEqual([expect.stringMatching(/^\d+,\d+$/)]);
});

test('it plays a small board until it is full', () => {
  const { say } = started(5);
  const replies = say(...Array(26).fill('BEGIN'));
  expect([new Set(replies).size, replies.at(-1)]).toEqual([26, 'ERROR the board is full']);
});

test('any lines get replies that the protocol knows', () => {
  const { say } = started(6);
  const point = fc.tuple(fc.integer({ min: -1, max: 6 }), fc.integer({ min: -1, max: 6 })).map(String);
  const line = fc.oneof(
    fc.string(),
    fc.constantFrom('BEGIN', 'BOARD', 'DONE', 'RESTART', 'INFO', 'INFO constructor 1', 'INFO time_left -5'),
    point.chain((at) => fc.constantFrom(`TURN ${at}`, `TAKEBACK ${at}`, `${at},1`, `${at},2`, `${at},3`)),
  );
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      for (const reply of say(...lines)) expect(reply).toMatch(/^(OK|[0-5],[0-5]|(ERROR|UNKNOWN) .+)$/);
    }),
  );
});
