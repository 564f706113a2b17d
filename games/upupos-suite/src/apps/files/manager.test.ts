import { checked, range } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { session } from '../../shell/shell.testing.ts';
import { memoryDisk } from '../../system/disk.ts';
import { completePaths, quoted } from './paths.ts';
import { nodesSchema } from './schema.ts';
import { LIMITS, nameFault } from './tree.ts';

async function files(lines, disk = memoryDisk()) {
  const output = await session(['filemgr', ...lines], { disk });
  const nodes = await disk.read();
  const pathOf = (id) => {
    const node = nodes.find((other) => other.id === id);
    return node ? `${pathOf(node.parent)}/${node.name}` : '';
  };
  const tree = nodes.slice(0, 20).map(({ id, content }) => pathOf(id) + (content === undefined ? '/' : `=${content}`));
  return { output, nodes, tree };
}

test('paths, moves and copies', async () => {
  const { tree, output } = await files([
    'mkdir a',
    'cd a',
    'create my file',
    'write "my file"  two  spaces ',
    'cp /a ../b',
    'mv /a /b',
    'mv "my file" ~/top',
    'cd ../../..',
    'read top',
  ]);
  expect(tree).toEqual(['/b/a/', '/top= two  spaces ', '/b/', '/b/my file= two  spaces ']);
  expect(output).toContain('/home:read top\ncontent:  two  spaces ');
});

test('a new entry takes the lowest free id, and is listed last', async () => {
  const { output } = await files(['create a', 'mkdir b', 'rm a', 'create c', 'ls']);
  expect(output).toMatch(/b +folder +2.*\n.*c +\.txt file +1/);
});

test('a folder that is not empty goes only after a yes', async () => {
  const start = ['mkdir a', 'mkdir a/b', 'create a/b/c', 'cd a/b', 'rm /a'];
  expect((await files([...start, ''])).tree).toHaveLength(3);
  expect((await files([...start, 'y', 'create d'])).tree).toEqual(['/d=']);
});

test('the editor saves on yes and only then', async () => {
  const start = ['create a', 'write a old', 'cd a', 'u', 'new', 'a', 'more', '.', 'd', 'q'];
  expect((await files([...start, 'n'])).tree).toEqual(['/a=old']);
  expect((await files([...start, 'what?', 'y'])).tree).toEqual(['/a=new\nmore\n']);
});

test('the editor asks before it replaces what another tab wrote', async () => {
  const disk = memoryDisk([{ id: 1, parent: 0, name: 'a', content: '' }]);
  const otherTab = () => {
    void disk.update(([file]) => [{ ...file, content: 'theirs' }]);
    return 'q';
  };
  expect((await files(['cd a', 'u', 'mine', otherTab, 'y', 'n'], disk)).tree).toEqual(['/a=theirs']);
});

test.each(
  [
    ['create d', 'already exists'],
    ['mkdir f', 'already exists'],
    ['mv d f', 'already exists'],
    ['cp f f', 'already exists'],
    ['mv d d/inner', 'inside itself'],
    ['mv f nowhere/', 'No such file!'],
    ['rm nothing', 'No such file!'],
    ['write nothing text', 'No such file!'],
    ['read d', 'is a folder'],
    ['create f/x', 'is a file'],
    ['rm /', 'cannot be removed'],
    ['write f', 'Usage: write <file> <text>'],
    ['mv f', 'Usage: mv'],
    ['create "open', 'closing quote'],
    [`create ${'n'.repeat(256)}`, 'at most 255'],
    [`write f ${'x'.repeat(LIMITS.file + 1)}`, 'at most 1,000,000'],
  ].map(([line, cause]) => [line.slice(0, 20), line, cause]),
)('%s is refused and changes nothing', async (_, line, cause) => {
  const { output, tree } = await files(['mkdir d', 'create f', line]);
  expect(output.split('\n').at(-1)).toContain(cause);
  expect(tree).toEqual(['/d/', '/f=']);
});

test('a full disk and a deep one refuse more', async () => {
  const full = memoryDisk(range(LIMITS.nodes).map((index) => ({ id: index + 1, parent: 0, name: `f${index}` })));
  expect((await files(['create more'], full)).output).toContain('at most 10,000 files');
  const deep = await files(range(101).flatMap(() => ['mkdir d', 'cd d']));
  expect(deep.output).toContain('at most 100 deep');
  expect(checked(nodesSchema, deep.nodes)).toHaveLength(100);
});

test('the disk counts the characters that files hold now', async () => {
  const large = 'x'.repeat(LIMITS.file);
  const fill = range(10).flatMap((index) => [`create f${index}`, `write f${index} ${large}`]);
  const { output, nodes } = await files([...fill, 'create a', 'write a y', 'write f0 z', 'cp f0 b', 'cp f1 c']);
  expect(output.match(/at most 10,000,000 characters/g)).toHaveLength(2);
  expect(nodes.slice(10).map(({ name, content }) => `${name}=${content}`)).toEqual(['a=', 'b=z']);
});

test('any name and any text are stored exactly', async () => {
  const text = fc.oneof(fc.string({ minLength: 1 }), fc.string({ unit: 'grapheme', minLength: 1 }));
  await fc.assert(
    fc.asyncProperty(
      text.filter((name) => !nameFault(name)),
      text,
      async (name, content) => {
        const { nodes } = await files([`create ${quoted(`./${name}`)}`, `write ${quoted(`/${name}`)} ${content}`]);
        expect(nodes).toEqual([{ id: 1, parent: 0, name, content }]);
      },
    ),
  );
});

test('an accent is found however it is spelled', async () => {
  const { tree, output } = await files(['mkdir e\u0301', 'create \u00e9/a', 'mv \u00e9 e\u0301/b']);
  expect(tree).toEqual(['/e\u0301/', '/e\u0301/a=']);
  expect(output).toContain('inside itself');
});

test('completion follows paths and quotes spaces', async () => {
  const { nodes } = await files(['mkdir notes', 'create notes/to do', 'create now']);
  expect(completePaths(nodes, [], 'no')).toEqual(['notes/', 'now ']);
  expect(completePaths(nodes, [], 'notes/t')).toEqual(['"notes/to do" ']);
});

test.each([
  [[{ id: 1, parent: 1, name: 'loop' }], 'in no folder'],
  [[{ id: 1, parent: 0, name: '..' }], 'not a valid name'],
  [[1, 2].map((id) => ({ id, parent: 0, name: 'a' })), 'a name twice'],
  [['a', 'b'].map((name) => ({ id: 1, parent: 0, name })), 'same id'],
])('a stored disk that is no tree is refused', (nodes, cause) => {
  expect(() => checked(nodesSchema, nodes)).toThrow(cause);
});
