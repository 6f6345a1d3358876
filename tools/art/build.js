// Remakes the emblems, the font and the app icons in `assets/`.
import { writeFont } from "./font.js";
import { writeIcons } from "./icons.js";
import { writeSprites } from "./sprites.js";

await writeSprites();
await writeFont();
await writeIcons();
