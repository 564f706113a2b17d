import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

const COMPILER_FLAGS = '-mcpu=cortex-m3 -mthumb -std=gnu11 -Os -Wall -Wextra -Werror -ffreestanding -nostdlib';

/** Runs a program to its end, and names the Debian package if it is missing. */
export function runProgram(debianPackage: string, program: string, args: readonly string[], cwd?: string): void {
  const { error, status, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  if (error) throw new Error(`${program} cannot be run; on Debian, install ${debianPackage}`);
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
}

/** Compiles the sources in a folder into its `dist`. `image` is what goes into flash. */
export function buildFirmware(folder: string): { elf: string; image: string } {
  mkdirSync(join(folder, 'dist'), { recursive: true });
  const [elf, image] = [join(folder, 'dist/controller.elf'), join(folder, 'dist/controller.bin')];
  const inputs = ['-T', 'stm32f1.ld', 'startup.c', 'main.c', 'lcd.c'];
  runProgram('gcc-arm-none-eabi', 'arm-none-eabi-gcc', [...COMPILER_FLAGS.split(' '), ...inputs, '-o', elf], folder);
  runProgram('gcc-arm-none-eabi', 'arm-none-eabi-objcopy', ['-O', 'binary', elf, image]);
  return { elf, image };
}
