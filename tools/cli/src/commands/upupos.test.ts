import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RETRO, retro, scratchFolder } from '@retro/testkit/cli';
import { expect, test } from 'vitest';

const namesOn = (disk) => JSON.parse(readFileSync(disk, 'utf8')).nodes.map(({ name }) => name);
const creating = (prefix, count) => Array.from({ length: count }, (_, index) => `create ${prefix}${index}\n`).join('');

test('piped input gives plain text, and its end is no failure even inside a program', () => {
  const input = `\ufeffcalculate 7/2\r\n${'x'.repeat(100_001)}\nfilemgr\ncreate a\nwrite a \x1b[31mred\nread a\nsv\ncd a\nu`;
  const { status, stdout, stderr } = retro(['upupos'], input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain(' User@UpUpOS^ calculate 7/2\nThe result is 3.5\n');
  expect(stdout).toContain('at most 100,000 characters');
  expect(stdout).toContain('only in memory');
  expect(stdout).not.toContain('\x1b');
});

test('the disk file keeps files, uploads among them, from one run to the next', () => {
  const folder = scratchFolder();
  const [disk, note] = [join(folder, 'disk.json'), join(folder, 'note.txt')];
  writeFileSync(note, 'one\ntwo 好');
  retro(['upupos', '--disk', disk], `filemgr\nmkdir a\ncd a\nupload ${note}\n`);
  expect(retro(['upupos', '--disk', disk], 'filemgr\nread a/note.txt\n').stdout).toContain('content: one\ntwo 好\n');
  expect(readdirSync(folder)).toEqual(['disk.json', 'note.txt']);
});

test.each([
  ['{"format":"upupos-disk","version":2,"nodes":[]}', 'newer version'],
  ['my diary', 'not valid JSON'],
])('a file that is no disk is refused and left alone', (text, cause) => {
  const disk = join(scratchFolder(), 'disk.json');
  writeFileSync(disk, text);
  const { status, stderr } = retro(['upupos', '--disk', disk], 'filemgr\ncreate a\n');
  expect(status).toBe(1);
  expect(stderr).toContain(cause);
  expect(readFileSync(disk, 'utf8')).toBe(text);
});

test('two processes on one disk keep each other’s files', async () => {
  const disk = join(scratchFolder(), 'disk.json');
  await Promise.all(
    ['a', 'b'].map((prefix) => {
      const child = spawn(process.execPath, [RETRO, 'upupos', '--disk', disk], {
        stdio: ['pipe', 'ignore', 'inherit'],
      });
      child.stdin.end(`filemgr\n${creating(prefix, 500)}`);
      return once(child, 'exit');
    }),
  );
  expect(namesOn(disk)).toHaveLength(1000);
});

test('what was confirmed outlasts a kill, and so does the next run despite the dead one’s lock', async () => {
  const disk = join(scratchFolder(), 'disk.json');
  const child = spawn(process.execPath, [RETRO, 'upupos', '--disk', disk]);
  child.stdin.write('filemgr\ncreate first\n');
  let output = '';
  for await (const chunk of child.stdout) {
    output += chunk;
    if (output.includes('Created')) break;
  }
  child.kill('SIGKILL');
  await once(child, 'exit');
  writeFileSync(`${disk}.lock`, String(child.pid));
  expect(retro(['upupos', '--disk', disk], 'filemgr\ncreate second\n').status).toBe(0);
  expect(namesOn(disk)).toEqual(['first', 'second']);
});
