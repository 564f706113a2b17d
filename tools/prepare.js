// npm runs this before `npm pack` and when it installs from git. The package holds only builds, so they are made here.
import { fileURLToPath } from 'node:url';
import { build, install } from './toolchain.js';

// pnpm runs it too after every install, the one below included.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  const root = fileURLToPath(new URL('..', import.meta.url));
  install(root);
  build(root, []);
}
