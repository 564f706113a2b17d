import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Duplex } from 'node:stream';
import { Hd44780 } from '@retro/flappy/controller';
import { runProgram } from './build.ts';

const QEMU = 'qemu-system-arm';
/** QEMU's test channel is the child's fourth descriptor. */
const QEMU_FLAGS =
  '-M stm32vldiscovery -accel tcg -display none -monitor none -serial stdio -d unimp -chardev socket,id=test,fd=3 -object qtest,id=qtest,chardev=test,log=none';

/** QEMU has no GPIO for this chip, but logs each write to it. Offset 0x10 is the set and clear register. */
const PORT_B_WRITE = /^GPIOB: unimplemented device write \(size 4, offset 0x0*10, value (0x[\da-f]+)\)/;
/** Nor has it the edge detector, so an edge is made by setting interrupt 6 pending. */
const RAISE_BUTTON_INTERRUPT = 'writel 0xe000e200 0x40\n';
const EDGE_CLEARED = 'EXTI: unimplemented device write (size 4, offset 0x014';
const BUTTON_READ = 'GPIOA: unimplemented device read  (size 4, offset 0x008';
const SYSTICK_CONTROL = '0xe000e010';

/** The firmware on QEMU's STM32F100, with the model of the LCD on its pins. */
export interface Board {
  readonly lcd: Hd44780;
  /** How often the firmware has handled an edge of the button, and read its level once it was still. */
  readonly button: { edges: number; readings: number };
  write(byte: number): void;
  buttonEdge(): void;
  /** Stopping the firmware's millisecond timer keeps a check independent of the host's speed. */
  runTimer(running: boolean): void;
  switchOff(): Promise<void>;
}

export function startBoard(elf: string, onByte: (byte: number) => void): Board {
  runProgram(QEMU, QEMU, ['--version']);
  const qemu = spawn(QEMU, [...QEMU_FLAGS.split(' '), '-kernel', elf], { stdio: ['pipe', 'pipe', 'pipe', 'pipe'] });
  const closed = once(qemu, 'close');
  const testChannel = (qemu.stdio[3] as Duplex).resume();
  // If QEMU has gone, the check that is waiting on it fails and says so.
  for (const stream of [qemu.stdin, testChannel]) stream.on('error', () => {});
  qemu.stdout.on('data', (bytes: Buffer) => {
    for (const byte of bytes) onByte(byte);
  });

  const lcd = new Hd44780();
  const button = { edges: 0, readings: 0 };
  let pins = 0;
  createInterface({ input: qemu.stderr }).on('line', (line) => {
    if (line.startsWith(QEMU) && !qemu.killed) console.error(line);
    if (line.startsWith(EDGE_CLEARED)) button.edges++;
    if (line.startsWith(BUTTON_READ)) button.readings++;
    const written = PORT_B_WRITE.exec(line)?.[1];
    if (written === undefined) return;
    pins = (pins & ~(Number(written) >>> 16)) | (Number(written) & 0xffff);
    const high = (pin: number): boolean => (pins & (1 << pin)) !== 0;
    lcd.setPins({ rs: high(5), rw: high(6), en: high(7), data: pins >> 8 });
  });

  return {
    lcd,
    button,
    runTimer: (running) => void testChannel.write(`writel ${SYSTICK_CONTROL} ${running ? 7 : 4}\n`),
    write: (byte) => void qemu.stdin.write(Uint8Array.of(byte)),
    buttonEdge: () => void testChannel.write(RAISE_BUTTON_INTERRUPT),
    async switchOff() {
      qemu.kill();
      await closed;
    },
  };
}
