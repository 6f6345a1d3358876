// Remakes the emblems, the font, the app icons and the role portraits in `assets/`.
import { writeFont } from "./font.js";
import { writeIcons } from "./icons.js";
import { writePortraits } from "./portraits/index.js";
import { writeSprites } from "./sprites.js";

await writeSprites();
await writeFont();
await writeIcons();
await writePortraits();
