import { fileURLToPath } from "node:url";

/** For a browser's FONTCONFIG_FILE. */
export const FONTS = fileURLToPath(new URL("fonts.conf", import.meta.url));
