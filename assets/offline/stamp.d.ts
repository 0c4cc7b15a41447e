/** A hash of the whole build. */
declare const BUILD: string;
/** Each address to keep, with the SHA-256 of its file. */
declare const FILES: Record<string, string>;
