/** What the generated AssemblyScript entry file and the compile step agree on. */

/** The import that stands for the author's file. */
export const pluginPlaceholder = '~plugin';

/** AssemblyScript cannot spell a lowered export's name, so the entry uses this one and the compile step renames it. */
export const entrySymbol = (name: string, isCleanUp = false): string => `${isCleanUp ? 'after' : 'call'}_${name}`;

export const sdkName = '@everylastcity/plugin-sdk';
export const sdkVersion = '1.0.0';
