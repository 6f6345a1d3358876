import { mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { asset } from "../paths.js";
import { neck } from "./bodies.js";
import { SKINS, drawFace } from "./face.js";
import { at, flip } from "./glass.js";
import { checkLevels, evenOut, measure } from "./levels.js";
import { fist } from "./props.js";
import { ROLES } from "./roles.js";
import { inWindow } from "./window.js";

const MAX_GZIPPED_TOTAL = 52_000;

/** @param {import("./roles.js").Role} role */
function figure({ face, tilt = 0, behind = "", clothes, head, held }) {
  const skin = SKINS[face.skin];
  const onHead = (/** @type {string} */ svg) =>
    svg && `<g transform="translate(0 124)rotate(${tilt} 0 40)scale(1.14)">${svg}</g>`;
  const hand = held ? at(held[1], 244, held[2], held[0], held[1] > 0 ? flip(fist(skin)) : fist(skin)) : "";
  return onHead(behind) + neck(skin) + clothes + onHead(drawFace(face) + head) + hand;
}

/** Writes a card for every role, unless they differ in brightness or are too large. */
export async function writePortraits() {
  const cards = [];
  for (const [id, role] of Object.entries(ROLES)) {
    const svg = `${await evenOut(inWindow(role, figure(role)))}\n`;
    const card = { id, svg, side: role.side, bytes: gzipSync(svg).length, ...(await measure(svg)) };
    console.log(`${id}.svg: ${card.bytes} bytes gzipped, grey ${card.grey.toFixed(4)}, light ${card.light.toFixed(4)}`);
    cards.push(card);
  }
  checkLevels(cards);
  const total = cards.reduce((sum, { bytes }) => sum + bytes, 0);
  if (total > MAX_GZIPPED_TOTAL) throw new Error(`The portraits take ${total} bytes gzipped, over ${MAX_GZIPPED_TOTAL}`);
  console.log(`portraits: ${total} bytes gzipped`);
  mkdirSync(asset("art/roles"), { recursive: true });
  for (const { id, svg } of cards) writeFileSync(asset(`art/roles/${id}.svg`), svg);
}
