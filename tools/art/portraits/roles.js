import * as body from "./bodies.js";
import { SKINS } from "./face.js";
import * as g from "./glass.js";
import * as head from "./heads.js";
import * as prop from "./props.js";

/**
 * @typedef {object} Role
 * @property {"good" | "evil"} side
 * @property {string} sky
 * @property {string} halo
 * @property {string} border
 * @property {import("./face.js").Face} face
 * @property {number} [tilt] Of the head, in degrees clockwise.
 * @property {string} [behind] Hair and the like, behind the shoulders.
 * @property {string} clothes
 * @property {string} head Hair, beard and headgear.
 * @property {[shape: string, x: number, degrees: number]} [held]
 */

/** @type {Record<string, Role>} Each key names a file. */
export const ROLES = {
  merlin: {
    side: "good", sky: g.FOREST, halo: g.GOLD, border: g.TEAL,
    face: { skin: "fair", jaw: 4, eyes: ["hooded"], brows: ["calm"], old: true },
    behind: head.shoulderHair(g.STEEL),
    clothes: body.robe(g.SAPPHIRE, g.GOLD, g.NAVY),
    head: head.longBeard(g.WHITE) + head.wizardHat(g.SAPPHIRE, g.STRAW),
    held: [prop.crystalStaff(g.ICE), -63, 0],
  },
  percival: {
    side: "good", sky: g.NAVY, halo: g.STRAW, border: g.FOREST, tilt: -4,
    face: { skin: "brown", jaw: 5, eyes: ["open"], brows: ["calm"], mouth: "smile", gaze: -2 },
    clothes: body.armour(g.STEEL, g.GOLD, g.EMERALD),
    head: head.plumedHelm(g.SILVER, g.AZURE),
    held: [prop.grail(), -54, 0],
  },
  servant: {
    side: "good", sky: g.SAPPHIRE, halo: g.MINT, border: g.TEAL,
    face: { skin: "tan", jaw: 2, eyes: ["open"], brows: ["calm"], mouth: "lips" },
    clothes: body.tunic(g.SAPPHIRE, g.NAVY, g.GOLD) + g.at(46, 238, 6, prop.shield(g.SAPPHIRE)),
    head: head.mailCoif(g.STEEL) + head.kettleHat(g.SILVER, g.OAK),
    held: [prop.spear(g.AZURE), -63, 0],
  },
  "good-lancelot": {
    side: "good", sky: g.NAVY, halo: g.AZURE, border: g.SAPPHIRE,
    face: { skin: "olive", jaw: 9, eyes: ["open"], brows: ["level"], mouth: "smile" },
    behind: head.shoulderHair(g.UMBER),
    clothes: body.armour(g.SILVER, g.GOLD, g.SAPPHIRE) + body.badge(g.GOLD),
    head: head.partedHair(g.UMBER) + head.wingedCirclet(g.WHITE, g.AZURE),
    held: [prop.sword(g.WHITE, g.GOLD), -60, -3],
  },
  cleric: {
    side: "good", sky: g.FOREST, halo: g.SAPPHIRE, border: g.EMERALD,
    face: { skin: "dark", jaw: 8, eyes: ["hooded"], brows: ["calm"], mouth: "smile", old: true },
    clothes: body.robe(g.EMERALD, g.GOLD, g.WHITE),
    head: head.shortBeard(g.SILVER) + head.mitre(g.WHITE, g.GOLD),
    held: [prop.crozier(), 51, 0],
  },
  troublemaker: {
    side: "good", sky: g.SAPPHIRE, halo: g.ICE, border: g.EMERALD, tilt: 7,
    face: { skin: "fair", jaw: 2, eyes: ["open", "shut"], brows: ["arched", "calm"], mouth: "grin" },
    behind: head.curls(g.COPPER),
    clothes: body.cloak(g.FOREST, g.OAK),
    head: head.blush() + head.freckles() + head.fringe(g.COPPER) + head.featheredCap(g.EMERALD, g.GOLD),
    held: [prop.slingshot(), -54, -6],
  },
  "untrustworthy-servant": {
    side: "good", sky: g.FOREST, halo: g.MINT, border: g.TEAL, tilt: -6,
    face: { skin: "olive", jaw: 1, eyes: ["hooded"], brows: ["level", "arched"], mouth: "smirk", gaze: 3 },
    behind: head.shoulderHair(g.JET),
    clothes: body.tunic(g.TEAL, g.PLUM, g.SILVER),
    head: head.chaperon(g.TEAL, g.VIOLET),
    held: [prop.key(), -54, -8],
  },
  "good-sorcerer": {
    side: "good", sky: g.SAPPHIRE, halo: g.STRAW, border: g.TEAL, tilt: 4,
    face: { skin: "dark", jaw: 2, eyes: ["open"], brows: ["arched"], mouth: "lips", gaze: 2 },
    clothes: body.gown(g.TEAL, g.GOLD, g.SAPPHIRE),
    head: head.earrings(g.GOLD) + head.headWrap(g.AZURE, g.TEAL),
    held: [prop.orb(g.AZURE), 52, 0],
  },
  tristan: {
    side: "good", sky: g.EMERALD, halo: g.ICE, border: g.SAPPHIRE, tilt: 7,
    face: { skin: "tan", jaw: 6, eyes: ["open"], brows: ["worried"], mouth: "smile", gaze: 2 },
    behind: head.curls(g.JET),
    clothes: body.cloak(g.SAPPHIRE, g.TEAL),
    head: head.sweptHair(g.JET) + head.wreath(g.LIME),
    held: [prop.harp(), 50, 0],
  },
  isolde: {
    side: "good", sky: g.FOREST, halo: g.SAPPHIRE, border: g.EMERALD, tilt: -6,
    face: { skin: "pale", jaw: 0, eyes: ["open"], brows: ["calm"], mouth: "lips", gaze: -2 },
    behind: head.veil(g.AZURE),
    clothes: body.gown(g.FOREST, g.GOLD, g.TEAL),
    head: head.blush() + head.braids(g.GOLD) + head.partedHair(g.GOLD) + head.queensCrown(g.EMERALD),
    held: [prop.rose(g.ROSE), -57, -4],
  },
  assassin: {
    side: "evil", sky: g.SCARLET, halo: g.STRAW, border: g.AMBER,
    face: { skin: "olive", jaw: 3, eyes: ["narrow"], brows: ["angry"], gaze: -2 },
    clothes: body.cloak(g.IRON, g.RUBY),
    head: head.scarf(g.RUBY) + head.hood(g.IRON),
    held: [prop.dagger(), -56, -6],
  },
  morgana: {
    side: "evil", sky: g.VIOLET, halo: g.LILAC, border: g.MAGENTA, tilt: 4,
    face: { skin: "pale", jaw: 0, eyes: ["narrow"], brows: ["arched"], mouth: "lips" },
    behind: head.longHair(g.JET),
    clothes: body.gown(g.MAGENTA, g.SILVER, g.PLUM),
    head: head.partedHair(g.JET) + head.crescentDiadem(g.WHITE),
    held: [prop.apple(), 54, 0],
  },
  mordred: {
    side: "evil", sky: g.SCARLET, halo: g.GOLD, border: g.SCARLET,
    face: { skin: "pale", jaw: 7, eyes: ["narrow"], brows: ["angry"], mouth: "frown" },
    behind: head.shoulderHair(g.JET),
    clothes: body.armour(g.STEEL, g.GOLD, g.RUBY),
    head: head.scar() + head.shortBeard(g.JET) + head.spikedCrown(g.IRON, g.SCARLET),
    held: [prop.axe(g.WHITE), -57, 0],
  },
  oberon: {
    side: "evil", sky: g.VIOLET, halo: g.MAGENTA, border: g.COPPER,
    face: { skin: "mossy", jaw: 0, eyes: ["narrow"], brows: ["arched"], mouth: "firm", gaze: 2 },
    behind: head.longHair(g.FOREST) + head.antlers(g.WHITE),
    clothes: body.tunic(g.COPPER, g.RUBY, g.GOLD) + body.pointedCollar(g.AMBER, g.STRAW),
    head: head.widowsPeak(g.FOREST) + head.pointedEars(SKINS.mossy) + head.goatee(g.FOREST),
  },
  minion: {
    side: "evil", sky: g.MAGENTA, halo: g.AMBER, border: g.RUBY, tilt: -5,
    face: { skin: "fair", jaw: 9, eyes: ["hooded"], brows: ["angry"], mouth: "grin", gaze: 2 },
    clothes: body.tunic(g.RUBY, g.IRON, g.SILVER),
    head: head.nasalHelm(g.STEEL),
    held: [prop.torch(g.AMBER, g.STRAW), 58, 3],
  },
  "evil-lancelot": {
    side: "evil", sky: g.VIOLET, halo: g.SCARLET, border: g.VIOLET,
    face: { skin: "olive", jaw: 9, eyes: ["narrow"], brows: ["angry"], mouth: "smirk" },
    clothes: body.armour(g.SILVER, g.SCARLET, g.RUBY) + body.badge(g.SILVER),
    head: head.hornedHelm(g.IRON, g.WHITE),
    held: [prop.sword(g.WHITE, g.SCARLET), 60, 3],
  },
  trickster: {
    side: "evil", sky: g.PLUM, halo: g.GOLD, border: g.MAGENTA, tilt: -7,
    face: { skin: "pale", jaw: 0, eyes: ["narrow"], brows: ["arched", "angry"], mouth: "grin", gaze: 2 },
    clothes: body.tunic(g.VIOLET, g.SCARLET, g.GOLD) + body.pointedCollar(g.SCARLET, g.VIOLET) + body.bells(),
    head: head.facePaint(g.RUBY) + head.jesterCap(g.SCARLET, g.MAGENTA, g.VIOLET),
    held: [prop.cards(), 54, 0],
  },
  lunatic: {
    side: "evil", sky: g.VIOLET, halo: g.PLUM, border: g.MAGENTA, tilt: 10,
    face: { skin: "fair", jaw: 2, eyes: ["wide"], brows: ["arched", "worried"], mouth: "gape", old: true },
    behind: head.wildHair(g.AMBER),
    clothes: body.tunic(g.PLUM, g.WINE, g.OAK) + body.pointedCollar(g.IRON, g.STEEL),
    head: head.fringe(g.AMBER),
    held: [prop.moonWand(), -54, -6],
  },
  brute: {
    side: "evil", sky: g.RUBY, halo: g.SCARLET, border: g.SCARLET,
    face: { skin: "olive", jaw: 14, eyes: ["narrow"], brows: ["angry"], mouth: "snarl" },
    clothes: body.furs(g.SILVER, SKINS.olive),
    head: head.shortBeard(g.COPPER) + head.eyepatch() + head.scar() + head.earrings(g.GOLD),
    held: [prop.club(), -58, 0],
  },
  revealer: {
    side: "evil", sky: g.RUBY, halo: g.VIOLET, border: g.SCARLET, tilt: -3,
    face: { skin: "brown", jaw: 1, eyes: ["hooded"], brows: ["arched"], mouth: "lips", gaze: -2 },
    behind: head.veil(g.LILAC),
    clothes: body.gown(g.RUBY, g.GOLD, g.VIOLET),
    head: head.hornedHeaddress(g.ROSE, g.STRAW),
    held: [prop.mask(), 46, 6],
  },
  "evil-sorcerer": {
    side: "evil", sky: g.VIOLET, halo: g.LIME, border: g.MAGENTA,
    face: { skin: "ashen", jaw: 0, eyes: ["narrow"], brows: ["angry"], mouth: "frown", old: true },
    behind: head.highCollar(g.RUBY, g.GOLD),
    clothes: body.robe(g.MAGENTA, g.GOLD, g.JET),
    head: head.goatee(g.WHITE) + g.fine(g.star(g.RUBY, 0, -29, 4, 10, 4)),
    held: [prop.skullStaff(g.LIME), -58, 0],
  },
  "merlin-pure": {
    side: "good", sky: g.SAPPHIRE, halo: g.ICE, border: g.TEAL,
    face: { skin: "tan", jaw: 4, eyes: ["open"], brows: ["calm"], old: true },
    behind: head.shoulderHair(g.STEEL),
    clothes: body.robe(g.AZURE, g.GOLD, g.NAVY),
    head: head.longBeard(g.WHITE) + head.wizardHat(g.WHITE, g.AZURE),
    held: [prop.orb(g.MINT), -54, 0],
  },
  "good-rogue": {
    side: "good", sky: g.NAVY, halo: g.MINT, border: g.FOREST, tilt: 5,
    face: { skin: "brown", jaw: 3, eyes: ["open"], brows: ["arched"], mouth: "grin" },
    clothes: body.cloak(g.EMERALD, g.OAK),
    head: head.eyeMask(g.NAVY) + head.hood(g.EMERALD),
    held: [prop.purse(g.OAK), 52, 0],
  },
  "senior-messenger": {
    side: "good", sky: g.FOREST, halo: g.STRAW, border: g.SAPPHIRE,
    face: { skin: "olive", jaw: 6, eyes: ["hooded"], brows: ["level"], mouth: "firm", old: true },
    behind: head.shoulderHair(g.STEEL),
    clothes: body.tunic(g.SAPPHIRE, g.TEAL, g.GOLD),
    head: head.shortBeard(g.SILVER) + head.chaperon(g.SAPPHIRE, g.AZURE),
    held: [prop.scroll(), 54, 6],
  },
  "junior-messenger": {
    side: "good", sky: g.SAPPHIRE, halo: g.STRAW, border: g.EMERALD, tilt: -6,
    face: { skin: "dark", jaw: 0, eyes: ["open"], brows: ["arched"], mouth: "smile", gaze: -2 },
    behind: head.curls(g.JET),
    clothes: body.tunic(g.AZURE, g.TEAL, g.GOLD),
    head: head.fringe(g.JET) + head.featheredCap(g.AZURE, g.WHITE),
    held: [prop.letter(g.WHITE, g.SAPPHIRE), -50, 0],
  },
  guinevere: {
    side: "good", sky: g.SAPPHIRE, halo: g.MINT, border: g.TEAL, tilt: 3,
    face: { skin: "tan", jaw: 0, eyes: ["hooded"], brows: ["arched"], mouth: "lips", gaze: 2 },
    behind: head.longHair(g.COPPER),
    clothes: body.gown(g.EMERALD, g.GOLD, g.WHITE),
    head: head.earrings(g.GOLD) + head.partedHair(g.COPPER) + head.queensCrown(g.SAPPHIRE),
    held: [prop.rose(g.WHITE), 56, 4],
  },
  "evil-rogue": {
    side: "evil", sky: g.VIOLET, halo: g.STRAW, border: g.RUBY, tilt: -5,
    face: { skin: "pale", jaw: 5, eyes: ["narrow"], brows: ["angry"], mouth: "smirk" },
    clothes: body.cloak(g.IRON, g.SCARLET),
    head: head.goatee(g.JET) + head.eyeMask(g.JET) + head.hood(g.SCARLET),
    held: [prop.purse(g.STRAW), -52, 0],
  },
  "evil-messenger": {
    side: "evil", sky: g.RUBY, halo: g.STRAW, border: g.VIOLET, tilt: 5,
    face: { skin: "tan", jaw: 2, eyes: ["narrow"], brows: ["arched", "angry"], mouth: "smirk", gaze: 3 },
    behind: head.shoulderHair(g.JET),
    clothes: body.tunic(g.VIOLET, g.RUBY, g.SILVER),
    head: head.moustache(g.JET) + head.fringe(g.JET) + head.featheredCap(g.VIOLET, g.SCARLET),
    held: [prop.letter(g.STRAW, g.SCARLET), 50, 0],
  },
  wraith: {
    side: "evil", sky: g.PLUM, halo: g.VIOLET, border: g.MAGENTA,
    face: { skin: "ashen", jaw: 0, eyes: ["wide"], brows: ["angry"], mouth: "gape", old: true },
    clothes: body.cloak(g.STEEL, g.PLUM),
    head: head.hood(g.SILVER),
    held: [prop.lantern(g.LIME), -54, 0],
  },
  hitberon: {
    side: "evil", sky: g.RUBY, halo: g.AMBER, border: g.COPPER, tilt: -4,
    face: { skin: "mossy", jaw: 6, eyes: ["shut"], brows: ["angry"], mouth: "snarl" },
    behind: head.wildHair(g.UMBER) + head.antlers(g.STRAW),
    clothes: body.furs(g.OAK, SKINS.mossy),
    head: head.widowsPeak(g.UMBER) + head.pointedEars(SKINS.mossy) + head.blindfold(g.SCARLET),
  },
};
