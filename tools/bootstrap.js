// What the root package's scripts run: installs and builds what the CLI needs, then hands over to it.
import { fileURLToPath } from 'node:url';
import { build, install } from './toolchain.js';

const root = fileURLToPath(new URL('..', import.meta.url));

try {
  install(root);
  build(root, ['cli']);
} catch (error) {
  process.stderr.write(`retro: ${error.message}\n`);
  process.exit(1);
}
// npm runs scripts in the package's folder, but paths are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
await import('./cli/dist/retro.js');
