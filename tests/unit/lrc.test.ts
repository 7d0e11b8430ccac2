import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readLyrics, withoutTimes, writeLrc } from '../../cms/domain/making/lrc.ts'
import { rewordLines } from '../../cms/domain/making/timed-lyrics.ts'

const line = (at: number, text: string) => ({ at, text })
const TWO = { lyrics: 'The lake\nIn June', lines: [line(1.5, 'The lake'), line(62, 'In June')] }

test.each([
  ['hundredths', '[00:01.50]The lake\n[01:02.00]In June'],
  ['tenths, thousandths and spaces', ' [0:01.5] The lake \n[ 01:02.000 ]\tIn June'],
  ['whole seconds and a comma', '[00:01,50]The lake\n[1:02]In June'],
  ['a colon before the fraction, and hours', '[00:01:50]The lake\n[00:01:02.00]In June'],
  ['a BOM and CRLF', '\uFEFF[00:01.50]The lake\r\n[01:02.00]In June\r\n'],
  ['tags', '[ti:Lake [live]][AR: Ana]\n[by:]\n\n[00:01.50]The lake\n[re:x]\n[01:02]In June'],
  ['an offset', '[offset:+500]\n[00:02.00]The lake\n[01:02.50]In June'],
  ['a negative offset', '[00:01.00]The lake\n[01:01.50]In June\n[offset:-500]'],
  ['any order, and a line twice', '[01:02]In June\n[00:01.50]The lake\n[01:02]In June'],
  ['word stamps', '[00:01.50]<00:01.50> The <00:02.10> lake\n[01:02]In [01:02.40]June[01:03.00]'],
  ['a closing pause past the end', '[00:01.50]The lake\n[01:02]In June\n[09:00]'],
])('LRC is read with %s', (_, typed) => {
  expect(readLyrics(typed, 90)).toEqual(TWO)
})

test('a repeated chorus is written out, with its heading, stanzas and pauses', () => {
  const typed = '[00:01]One <3\n\n[Chorus: Ana]\n[00:05][00:20]La\n[00:08]\n[00:10]Two\n[Outro]'
  expect(readLyrics(typed)).toEqual({
    lyrics: 'One <3\n\n[Chorus: Ana]\nLa\n\nTwo\n\n[Chorus: Ana]\nLa\n[Outro]',
    lines: [line(1, 'One <3'), line(5, 'La'), line(8, ''), line(10, 'Two'), line(20, 'La')],
  })
})

test.each([
  '[Chorus]\n  La  la\n\n\n[x2]',
  '[by: my side]\nYou',
  'We left at [10:30], John [3:16]',
])('plain lyrics stay as they are: %j', (lyrics) =>
  expect(readLyrics(lyrics)).toEqual({ lyrics, lines: [] }),
)

test.each([
  ['[ti:Lake]\n[00:01]One\nTwo', /^Line 3 .*“Two”.* has no time/],
  ['[00:01]One\n[0:0x]Two', /^Line 2 .* has no time/],
  ['[00:01]One\r\n[01:31]Two', /^Line 2 .*starts at 1:31.00, but the song ends at 1:30.00/],
  ['[00:75.00]One', /^Line 1 .*\[00:75.00\].* 60 seconds/],
  ['[offset:soon]\n[00:01]One', /offset “soon”/],
  ['[00:01]\n[00:02]', /no words/],
  [`${'[00:01]'.repeat(501)}La`, /up to 500 timed lines/],
  [`[00:01][00:02]${'a'.repeat(2500)}`, /less than 5000 characters$/],
  ['a'.repeat(30_001), /30000 with their times/],
])('faulty LRC is refused with its cause (%#)', (typed, problem) => {
  expect(readLyrics(typed, 90)).toEqual({ problem: expect.stringMatching(problem) })
})

test('the words of a half-timed paste can still be checked', () => {
  expect(withoutTimes('[00:01]count to\nthree')).toBe('count to\nthree')
})

test('any timed lines come back from their LRC, in whatever order it is pasted', () => {
  const letters = fc.constantFrom(...'aZ é湖ל🎶[]<>:.,’', '[x2]', '\u200F')
  const text = fc.string({ unit: letters, maxLength: 12 }).map((words) => words.trim())
  const timed = fc.uniqueArray(fc.tuple(fc.nat(3_600_000), text), { selector: ([time]) => time })
  const comesBack = fc.property(timed, fc.constantFrom('\n', '\r\n', '\r'), (pairs, newline) => {
    fc.pre(pairs.some(([, words]) => words))
    const lines = pairs.map(([time, words]) => line(time / 1000, words))
    const read = readLyrics(writeLrc(lines).replaceAll('\n', newline))
    const sorted = lines.toSorted((one, other) => one.at - other.at)
    expect(read).toEqual({ lines: sorted, lyrics: expect.not.stringMatching(/\d:\d/) })
  })
  fc.assert(comesBack, { seed: 1, numRuns: 500 })
})

test('corrected words keep their times, and added or moved lines lose them', () => {
  const lines = [line(1, 'La'), line(2, ''), line(3, 'Jon'), line(4, 'La')]
  const reworded = (now: string) => rewordLines(lines, 'La\nJon\nLa', now).map(({ text }) => text)
  expect(reworded('La\n\nJohn\nLa!')).toEqual(['La', '', 'John', 'La!'])
  expect(reworded('La\nJon\nLa\nMore')).toEqual([])
  expect(reworded('Jon\nLa\nLa')).toEqual([])
})
