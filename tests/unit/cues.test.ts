import { expect, test } from 'vitest'
import {
  addPause,
  blankSheet,
  nudge,
  nudgeAll,
  redoFrom,
  sheetOf,
} from '../../src/features/timing/cues.ts'

const LYRICS = 'One\nTwo\nThree'
const sheet = sheetOf(LYRICS, [
  { at: 1, text: 'One' },
  { at: 3, text: 'Three' },
])
const times = ({ cues }) => cues.map(({ at }) => at)

test('headings are not tapped, and one that stands alone repeats its lines', () => {
  const { cues } = blankSheet('[Intro]\n\nOne\n[Chorus]\nLa\nLo\n\nTwo\n\n[chorus]')
  expect(cues.map(({ text }) => text)).toEqual(['One', 'La', 'Lo', 'Two', 'La', 'Lo'])
})

test('a line that was skipped can be tapped again, without the breaks after it', () => {
  expect(times(sheet)).toEqual([1, null, 3])
  const again = redoFrom(addPause(sheet, 4), 1)
  expect([again.next, times(again)]).toEqual([1, [1, null, null]])
})

test('a nudge passes neither a neighbour nor an end of the song', () => {
  expect(times(nudge(sheet, 0, 0.1, 4))).toEqual([1.1, null, 3])
  expect(times(nudge(sheet, 0, 5, 4))).toEqual([3, null, 3])
  expect(times(nudgeAll(sheet, -2, 4))).toEqual([0, null, 1])
  expect(times(nudgeAll(sheet, 2, 4))).toEqual([3, null, 4])
})
