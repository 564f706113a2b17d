import { InputError } from '@retro/core';

type Child = Node | string | false | undefined;

/** Builds an element. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, value);
  created.append(...children.filter((child) => child !== false && child !== undefined));
  return created;
}

export function button(
  label: string,
  onClick: () => unknown,
  attributes: Readonly<Record<string, string>> = {},
): HTMLButtonElement {
  const created = element('button', { type: 'button', ...attributes }, label);
  created.addEventListener('click', () => onClick());
  return created;
}

/** Hands the player a file. */
export function download(name: string, content: BlobPart): void {
  const address = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type: 'application/octet-stream' }),
  );
  element('a', { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** Asks for a file, during a gesture. Resolves to nothing if the player cancels; a larger one is an `InputError`. */
export async function chooseFile(maxBytes: number, accept = ''): Promise<File | undefined> {
  const input = element('input', { type: 'file', accept });
  await new Promise((resolve) => {
    input.addEventListener('change', resolve);
    input.addEventListener('cancel', resolve);
    input.click();
  });
  const file = input.files?.[0];
  if (file && file.size > maxBytes) throw new InputError(`it is larger than ${maxBytes.toLocaleString('en')} bytes`);
  return file;
}
