/** A name's last extension, in lower case and without the dot. It is "" where there is none. */
export function extensionOf(name: string): string {
  return /\.([a-z0-9]+)$/i.exec(name)?.[1].toLowerCase() ?? "";
}

/** The extension that names a file's format, which is the one before any `.gz`. */
export const innerExtension = (name: string): string => extensionOf(name.replace(/\.gz$/i, ""));
