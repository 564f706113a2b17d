// Plain JavaScript with no dependencies, because it runs before anything is installed or built.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * Runs one of the checkout's tools. A quiet one prints only if it fails, and then to standard error.
 * @param {string} root
 * @param {readonly string[]} command
 * @param {{ quiet?: boolean, env?: Record<string, string> }} [options]
 */
export function runTool(root, [tool = '', ...args], { quiet = false, env = {} } = {}) {
  const { status, stdout, stderr, error } = spawnSync(tool, args, {
    cwd: root,
    // Standard input belongs to the command that the user asked for.
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : ['ignore', 'inherit', 'inherit'],
    shell: process.platform === 'win32',
    maxBuffer: 2 ** 28,
    env: {
      ...process.env,
      PATH: join(root, 'node_modules', '.bin') + delimiter + process.env.PATH,
      TURBO_TELEMETRY_DISABLED: '1',
      npm_config_loglevel: 'warn',
      ...env,
    },
  });
  if (status === 0) return;
  if (quiet) process.stderr.write(`${stdout ?? ''}${stderr ?? ''}`);
  throw new Error(`${tool} failed${error ? `: ${error.message}` : ''}`);
}

/**
 * Installs the dependencies, unless they are those of the lockfile already.
 * @param {string} root
 */
export function install(root) {
  const stamp = join(root, 'node_modules', '.installed-lockfile');
  const lockfile = readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lockfile) return;
  process.stderr.write('Installing the dependencies…\n');
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  // CI=true lets pnpm replace a node_modules that npm made, where it would otherwise stop to ask.
  runTool(root, ['npx', '-y', packageManager, 'install', '--frozen-lockfile'], { quiet: true, env: { CI: 'true' } });
  writeFileSync(stamp, lockfile);
}

/**
 * Brings the builds of some packages, or of all, up to date.
 * @param {string} root
 * @param {readonly string[]} packages
 */
export function build(root, packages) {
  const filters = packages.map((name) => `--filter=@retro/${name}`);
  runTool(root, ['turbo', 'run', 'build', '--output-logs=errors-only', '--concurrency=100%', ...filters], {
    quiet: true,
  });
}
