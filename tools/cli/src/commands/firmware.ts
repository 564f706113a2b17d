import { statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { defineCommand } from '../support/commands.ts';

export default defineCommand({
  command: 'firmware',
  describe: "Build the firmware of Flappy's controller, and check it under QEMU",
  builder: (yargs) =>
    yargs
      .option('build-only', { type: 'boolean', default: false, describe: 'Skip the checks, and so need no QEMU' })
      .example('retro firmware', 'Needs arm-none-eabi-gcc and qemu-system-arm'),
  async handler({ 'build-only': buildOnly }) {
    const { ROOT, requireSources } = await import('../support/project.ts');
    requireSources('firmware');
    const { buildFirmware } = await import('../firmware/build.ts');
    const { checkFirmware } = await import('../firmware/checks.ts');
    const { elf, image } = buildFirmware(join(ROOT, 'games/flappy/firmware'));
    console.log(`Built ${relative(process.cwd(), image)} (${statSync(image).size} bytes)`);
    if (!buildOnly) for await (const passed of checkFirmware(elf)) console.log(`ok: ${passed}`);
  },
});
