/** Text that is markup already. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = string | number | false | undefined | Markup | readonly Part[];

function render(part: Part): string {
  if (part === false || part === undefined) return '';
  if (part instanceof Markup) return part.text;
  return typeof part === 'object'
    ? part.map(render).join('')
    : String(part).replace(/[&<>"]/g, (special) => `&#${special.charCodeAt(0)};`);
}

/** A template whose values are escaped, unless they are markup themselves. */
export function html(literals: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return new Markup(literals.map((literal, index) => literal.replace(/\n\s+/g, '\n') + render(parts[index])).join(''));
}
