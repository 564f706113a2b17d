/** A wrong call, as opposed to work that failed. */
export class UsageError extends Error {}

/** One line on standard error, and exit status 2 for a wrong call or 1 for anything else. */
export function reportFailure(error: unknown): void {
  const usage = error instanceof UsageError;
  const message = (error instanceof Error ? error.message : String(error)).replace(/\s*\n\s*/g, ' ');
  console.error(`retro: ${message}${usage ? ' (see --help)' : ''}`);
  process.exitCode = usage ? 2 : 1;
}
