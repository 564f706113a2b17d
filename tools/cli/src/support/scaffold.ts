import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Project, SyntaxKind } from 'ts-morph';
import { runTool } from '../../../toolchain.js';
import { UsageError } from './failures.ts';
import { ROOT } from './project.ts';
import { filesOf } from './publish.ts';

const TEMPLATE = { folder: join(ROOT, 'tools/template'), id: 'template', title: 'Star Catcher' };

/** Folders of the site, and the owner of the shared settings. */
const RESERVED_NAMES = ['about', 'arcade', 'assets', 'pictures', 'icons', 'site', 'single-file', 'launcher'];

function checkName(name: string): void {
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name) || name.length > 20) {
    throw new UsageError('a name is up to 20 lower-case letters, digits and hyphens, and starts with a letter');
  }
  if (existsSync(join(ROOT, 'games', name))) throw new Error(`games/${name} is there already`);
  const packages = ['packages', 'tools'].flatMap((folder) => readdirSync(join(ROOT, folder)));
  if (RESERVED_NAMES.includes(name) || packages.includes(name) || packages.includes(`retro-${name}`)) {
    throw new UsageError(`the arcade uses the name "${name}" itself`);
  }
}

function copyTemplate(name: string, title: string): void {
  const folder = join(ROOT, 'games', name);
  cpSync(TEMPLATE.folder, folder, {
    recursive: true,
    filter: (path) => !['node_modules', 'dist', '.turbo'].includes(basename(path)),
  });
  for (const path of filesOf(folder).values()) {
    if (path.endsWith('.png')) continue;
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll(TEMPLATE.id, name).replaceAll(TEMPLATE.title, title));
  }
}

function register(name: string): void {
  const catalog = new Project().addSourceFileAtPath(join(ROOT, 'launcher/src/catalog.ts'));
  const alias = `${name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())}Manifest`;
  catalog.addImportDeclaration({
    moduleSpecifier: `@retro/${name}/manifest`,
    namedImports: [{ name: 'manifest', alias }],
  });
  catalog
    .getVariableDeclarationOrThrow('catalog')
    .getInitializerIfKindOrThrow(SyntaxKind.ArrayLiteralExpression)
    .addElement(`{ manifest: ${alias}, headless: () => import('@retro/${name}/headless') }`);
  catalog.saveSync();

  const path = join(ROOT, 'launcher/package.json');
  const launcher = JSON.parse(readFileSync(path, 'utf8'));
  launcher.dependencies = Object.fromEntries(
    Object.entries({ ...launcher.dependencies, [`@retro/${name}`]: 'workspace:*' }).sort(),
  );
  writeFileSync(path, `${JSON.stringify(launcher, null, 2)}\n`);
}

export async function scaffoldGame(name: string): Promise<void> {
  checkName(name);
  copyTemplate(
    name,
    name.replace(/(^|-)(.)/g, (_, hyphen: string, letter: string) => (hyphen && ' ') + letter.toUpperCase()),
  );
  register(name);
  const quiet = { quiet: true };
  runTool(ROOT, ['pnpm', 'install', '--no-frozen-lockfile', '--prefer-offline'], quiet);
  runTool(ROOT, ['biome', 'check', '--write', 'launcher/src/catalog.ts', `games/${name}`], quiet);
  // This process was built before the game existed; a new one can draw its picture for the hub.
  runTool(ROOT, ['node', 'tools/bootstrap.js', 'assets'], quiet);
}
