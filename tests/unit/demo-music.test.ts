import { describe, expect, test } from 'vitest'
import { compose } from '../../cms/demo/content/music/compose.ts'
import { INSTRUMENTS } from '../../cms/demo/content/music/instruments.ts'
import { perform } from '../../cms/demo/content/music/perform.ts'
import { recordWav } from '../../cms/demo/content/music/record.ts'
import { loudnessOf, peakOf, SAMPLE_RATE } from '../../cms/demo/content/music/sound.ts'
import { SAMPLES } from '../../cms/demo/content/words/samples.ts'
import { GENRES } from '../../cms/features/site/song-options/starter/genres-and-moods.ts'

const SEEDS = SAMPLES.map(({ title }) => title)
const SCALES = { major: [0, 2, 4, 5, 7, 9, 11], minor: [0, 2, 3, 5, 7, 8, 10] }

describe.each(GENRES.map(({ key }) => key))('a piece of %s', (genre) => {
  const scores = SEEDS.map((seed) => compose(genre, seed))

  test('lasts about twenty seconds and stays in its key', () => {
    for (const { key, minor, seconds, parts } of scores) {
      const played = parts.flatMap(({ notes }) => notes.map(({ pitch }) => (pitch - key + 48) % 12))
      expect(SCALES[minor ? 'minor' : 'major']).toEqual(
        expect.arrayContaining([...new Set(played)]),
      )
      expect(seconds).toBeGreaterThan(17)
      expect(seconds).toBeLessThan(26)
    }
  })

  test('has a tune that moves, can be sung, and comes home', () => {
    for (const { key, parts } of scores) {
      const tune = parts[0].notes.map(({ pitch }) => pitch)
      const leaps = tune.slice(1).map((pitch, index) => Math.abs(pitch - tune[index]))
      expect(new Set(tune).size).toBeGreaterThanOrEqual(5)
      expect(Math.max(...leaps)).toBeLessThanOrEqual(12)
      expect(leaps.filter((leap) => leap <= 4).length / leaps.length).toBeGreaterThan(0.65)
      expect(tune.at(-1)).toBe(key)
    }
  })
})

test('a listener hears a different tune in every sample', () => {
  const tunes = SAMPLES.map(({ genre, title }) => {
    const { key, parts } = compose(genre, title)
    return parts[0].notes.map(({ pitch }) => pitch - key).join()
  })
  expect(new Set(tunes).size).toBe(SAMPLES.length)
})

test.each(Object.keys(INSTRUMENTS))('the %s is in tune and does not click', (name) => {
  const sound = INSTRUMENTS[name](440, 0.5)
  const strengthAt = (hertz) => {
    const wave = (turn) =>
      sound.reduce(
        (sum, value, i) => sum + value * turn((2 * Math.PI * hertz * i) / SAMPLE_RATE),
        0,
      )
    return Math.hypot(wave(Math.sin), wave(Math.cos))
  }
  expect(strengthAt(440)).toBeGreaterThan(3 * Math.max(strengthAt(427), strengthAt(453)))
  expect(peakOf(sound.subarray(0, 4))).toBeLessThan(0.05 * peakOf(sound))
  expect(peakOf(sound.subarray(-16))).toBeLessThan(0.001 * peakOf(sound))
})

test.each(['rock', 'christian'])('%s is mixed to a good level, grows, and dies away', (genre) => {
  const { left, right } = perform(compose(genre, 'level'))
  for (const side of [left, right]) {
    const during = (from, to) => loudnessOf(side.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE))
    expect(peakOf(side)).toBeLessThan(0.9)
    expect(loudnessOf(side)).toBeGreaterThan(0.08)
    expect(during(12, 16)).toBeGreaterThan(1.2 * during(0, 4))
    expect(peakOf(side.subarray(-SAMPLE_RATE / 20))).toBeLessThan(0.001)
  }
})

test('the same title always gives the same recording', () => {
  expect(recordWav('reggae', 'again').equals(recordWav('reggae', 'again'))).toBe(true)
})
