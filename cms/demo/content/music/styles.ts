import type { DrumName } from './drums.ts'
import type { InstrumentName } from './instruments.ts'

/**
 * How a genre is played. A pattern is one bar, a character for each sixteenth: `.` rests and `-`
 * holds. `x` strikes (`o` softly); a digit plays that note of the chord, counted from its lowest.
 */
export interface Style {
  tempo: number
  minor?: boolean
  /** How late every second sixteenth comes, as a share of its length. */
  swing?: number
  /** Scale degrees of the four opening chords, and of the two that lead home. */
  chords: [number, number, number, number]
  cadence: [number, number]
  sevenths?: boolean
  phrasing: 'flowing' | 'syncopated' | 'waltz'
  lead: InstrumentName
  backing: [InstrumentName, string]
  bass: string
  /** Holds the chords under the second half. */
  pad?: InstrumentName
  drums?: Partial<Record<DrumName, string>>
  /** How much of the room is heard. */
  room: number
}

// prettier-ignore
export const STYLES: Record<string, Style> = {
  pop: {
    tempo: 112, chords: [1, 6, 4, 5], cadence: [4, 5], phrasing: 'syncopated', room: 0.25,
    lead: 'marimba', backing: ['piano', 'x--o--x-x--o--o-'], bass: '1--1--1.1--1--3.', pad: 'strings',
    drums: { kick: 'x...x...x...x...', snare: '....o.......o...', hat: '..x...x...x...xo' },
  },
  rock: {
    tempo: 124, chords: [1, 4, 6, 5], cadence: [4, 5], phrasing: 'syncopated', room: 0.2,
    lead: 'electricGuitar', backing: ['electricGuitar', 'x-o.o.x-o.o.x-o.'], pad: 'organ',
    bass: '1-1-1-1-1-1-1-1-',
    drums: { kick: 'x.....o.x.o.....', snare: '....x.......x...', hat: 'x.o.x.o.x.o.x.o.' },
  },
  country: {
    tempo: 104, swing: 0.18, chords: [1, 4, 1, 5], cadence: [4, 5], phrasing: 'flowing', room: 0.2,
    lead: 'fiddle', backing: ['banjo', '1-342-341-342-43'], bass: '1--.3--.1--.3--.',
    drums: { kick: 'o.......o.......', brush: '..x...xo..x...xo' },
  },
  rnb: {
    tempo: 86, swing: 0.2, chords: [4, 3, 2, 5], cadence: [2, 5], sevenths: true, room: 0.3,
    phrasing: 'syncopated', lead: 'nylonGuitar', backing: ['electricPiano', 'x-----o---x---..'],
    bass: '1----..1..3-4-..', pad: 'strings',
    drums: { kick: 'x......o..x.....', rim: '....x.......x...', hat: 'o.o.o.oo..o.o.o.' },
  },
  acoustic: {
    tempo: 90, chords: [1, 3, 4, 5], cadence: [2, 5], phrasing: 'flowing', room: 0.3,
    lead: 'piano', backing: ['steelGuitar', '1-3-2-4-1-3-2-4-'], bass: '1-------1-----..', pad: 'strings',
  },
  hiphop: {
    tempo: 90, swing: 0.28, minor: true, chords: [1, 6, 4, 5], cadence: [6, 7], sevenths: true,
    phrasing: 'syncopated', lead: 'musicBox', backing: ['electricPiano', 'x----...o-.x---.'],
    bass: '1--....1-.1--...', room: 0.18,
    drums: { kick: 'x......o..x.....', snare: '....x.......x...', hat: 'x.o.x.oox.o.x.oo' },
  },
  latin: {
    tempo: 108, chords: [1, 6, 2, 5], cadence: [2, 5], sevenths: true, phrasing: 'syncopated',
    lead: 'horn', backing: ['nylonGuitar', 'x-.o-.x-..o-.x-.'], bass: '1-----3-1-----3-', room: 0.22,
    drums: { rim: 'x..x..x...x.x...', conga: '......oo....x.x.', shaker: 'xoooxoooxoooxooo' },
  },
  reggae: {
    tempo: 82, swing: 0.3, chords: [1, 2, 4, 5], cadence: [2, 5], phrasing: 'syncopated', room: 0.28,
    lead: 'flute', backing: ['organ', '..x...xo..x...xo'], bass: '1-.12-3-..1-3-..',
    drums: { kick: '....x.......x...', rim: '....x.......x..o', hat: 'o.xoo.xoo.xoo.xo' },
  },
  softrock: {
    tempo: 96, chords: [1, 5, 6, 4], cadence: [2, 5], phrasing: 'flowing', room: 0.32,
    lead: 'electricGuitar', backing: ['piano', 'x---o---x---o-o-'], bass: '1-----1-1-----..', pad: 'strings',
    drums: { kick: 'x.....o.x.......', snare: '....o.......o...', hat: 'o.o.o.o.o.o.o.o.' },
  },
  indie: {
    tempo: 118, chords: [4, 1, 6, 5], cadence: [4, 5], phrasing: 'flowing', room: 0.35,
    lead: 'musicBox', backing: ['electricGuitar', '1-3-4-1-3-4-2-3-'], bass: '1-1-1-1-1-1-1-..', pad: 'organ',
    drums: { kick: 'x.......x.o.....', snare: '....o.o.....o...', shaker: 'x.o.x.o.x.o.x.o.' },
  },
  folk: {
    tempo: 88, chords: [1, 4, 6, 5], cadence: [4, 5], phrasing: 'waltz', room: 0.32,
    lead: 'flute', backing: ['nylonGuitar', '1-2-3-4-3-2-'], bass: '1---------..',
  },
  christian: {
    tempo: 76, chords: [1, 6, 4, 5], cadence: [2, 4], phrasing: 'waltz', room: 0.45,
    lead: 'piano', backing: ['piano', '1---3---4---'], bass: '1-----------', pad: 'strings',
  },
  other: {
    tempo: 84, chords: [1, 3, 4, 5], cadence: [4, 5], phrasing: 'waltz', room: 0.42,
    lead: 'fiddle', backing: ['harp', '1-3-4-2-3-4-'], bass: '1-------3---', pad: 'strings',
  },
}
