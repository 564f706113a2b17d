import { IndentationText, Project, QuoteKind, VariableDeclarationKind, type WriterFunction } from 'ts-morph';

export interface ModuleSpec {
  /** The file that it is made from. */
  readonly source: string;
  readonly imports: Readonly<Record<string, readonly string[]>>;
  readonly name: string;
  readonly type: string;
  readonly value: string | WriterFunction;
}

const project = new Project({
  useInMemoryFileSystem: true,
  skipLoadingLibFiles: true,
  manipulationSettings: { indentationText: IndentationText.TwoSpaces, quoteKind: QuoteKind.Single },
});

/** The text of a module that exports one typed constant. */
export function typedModule({ source, imports, name, type, value }: ModuleSpec): string {
  const file = project.createSourceFile(
    'module.ts',
    `// Made by \`retro assets\` from ${source}. Edit that instead.\n`,
    { overwrite: true },
  );
  file.addImportDeclarations(
    Object.entries(imports).map(([moduleSpecifier, names]) => ({ moduleSpecifier, namedImports: [...names] })),
  );
  file.addVariableStatement({
    isExported: true,
    declarationKind: VariableDeclarationKind.Const,
    declarations: [{ name, type, initializer: value }],
  });
  return file.getFullText();
}
