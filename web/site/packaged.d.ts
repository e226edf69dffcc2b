// What package.mjs fills in.
declare const ENGINE_FILES: string[];
declare const SITE: { version: string; hashes: Record<string, string> };
