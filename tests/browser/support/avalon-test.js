import { Avalon } from "./avalon.js";
import { test as base } from "./test.js";

export const test = base.extend({ game: ({ phone }, use) => use(new Avalon(phone)) });
