import type { Sitter } from './draw-portrait.ts'
import { BRASS, INK, OXBLOOD, PAPER } from './pen.ts'

/** How each fictional artist looks. */
// prettier-ignore
export const SITTERS = {
  imani: {
    skin: '#8a5438', hair: 'afro', hairColour: '#241816', jaw: 0, turn: 8, tilt: 6, nose: 23,
    eyes: 'closed', mouth: 'smile', lipstick: '#7d2430', earrings: 'hoops',
    clothes: ['rollNeck', OXBLOOD], prop: 'microphone', backdrop: '#dcae62',
  },
  wade: {
    skin: '#e0aa86', hair: 'ranchHat', hairColour: '#d5cec2', jaw: 14, turn: -7, tilt: -3, nose: 21,
    eyes: 'open', mouth: 'smile', beard: 'full', laughLines: true,
    clothes: ['shirt', '#4a6478'], prop: 'banjo', backdrop: '#c98a68',
  },
  marisol: {
    skin: '#c98c62', hair: 'waves', hairColour: '#2c1b18', jaw: -2, turn: -8, tilt: -5, nose: 18,
    eyes: 'open', mouth: 'grin', lipstick: '#a5332f', earrings: 'hoops',
    clothes: ['blouse', PAPER], prop: 'cedarGuitar', backdrop: '#4f8079',
  },
  june: {
    skin: '#eec7a2', hair: 'bob', hairColour: '#221c20', jaw: 2, turn: 5, tilt: 5, nose: 17,
    eyes: 'open', mouth: 'smile', lipstick: '#bb5548', glasses: '#a8772e',
    clothes: ['stripes', '#34455a'], prop: 'headphones', backdrop: '#d49a8c',
  },
  desmond: {
    skin: '#7c4a30', hair: 'locs', hairColour: '#2e1f1a', jaw: 12, turn: -6, tilt: -4, nose: 26,
    eyes: 'closed', mouth: 'grin', beard: 'full',
    clothes: ['shirt', '#c4823a'], prop: 'guitar', backdrop: '#75875f',
  },
  nora: {
    skin: '#f2cdb0', hair: 'braid', hairColour: '#b4552b', jaw: -2, turn: 8, tilt: 4, nose: 16,
    eyes: 'closed', mouth: 'smile', lipstick: '#c4685c', freckles: true,
    clothes: ['cardigan', '#4c6350'], prop: 'fiddle', backdrop: '#93a7b4',
  },
  theo: {
    skin: '#9d6542', hair: 'beanie', hairColour: '#241816', jaw: 12, turn: 8, tilt: -4, nose: 24,
    eyes: 'open', mouth: 'grin', beard: 'stubble',
    clothes: ['hoodie', '#35494d'], prop: 'microphone', backdrop: '#9c4640',
  },
  ruth: {
    skin: '#94603f', hair: 'silverCurls', hairColour: '#e2ddd5', jaw: 9, turn: -5, tilt: 4, nose: 23,
    eyes: 'open', mouth: 'smile', lipstick: '#83303a', glasses: BRASS, earrings: 'pearls',
    laughLines: true, clothes: ['cardigan', '#6b3346'], prop: 'piano', backdrop: '#6c8794',
  },
  arjun: {
    skin: '#bd8458', hair: 'quiff', hairColour: '#261b19', jaw: 12, turn: -9, tilt: 3, nose: 21,
    eyes: 'open', mouth: 'smile', beard: 'stubble', glasses: INK,
    clothes: ['jacket', '#7d4a30'], prop: 'trumpet', backdrop: '#a9b39a',
  },
  frankie: {
    skin: '#ebbd9c', hair: 'shag', hairColour: '#e9d6a8', jaw: 4, turn: 7, tilt: -6, nose: 17,
    eyes: 'open', mouth: 'smile', lipstick: '#8f262c',
    clothes: ['jacket', '#2b2426'], prop: 'electricGuitar', backdrop: '#b5623f',
  },
} satisfies Record<string, Sitter>
