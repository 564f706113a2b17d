/**
 * Takes the place of string-width, by which yargs lays out its help. That package's Unicode tables take a
 * third of the CLI's start, and the help has no wide characters or colours.
 */
export default function plainWidth(text: string): number {
  return text.length;
}
