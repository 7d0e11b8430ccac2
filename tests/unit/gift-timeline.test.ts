import { expect, test } from 'vitest'
import { lineAt, photoAt } from '../../src/features/gift-page/timeline.ts'

/** The photos of a whole song in the order that they come, with -1 for the sleeve. */
function slideshow(count: number, length: number) {
  const shown = Array.from({ length: length * 4 + 2 }, (_, tick) =>
    photoAt(count, length, tick / 4),
  )
  return shown.filter((photo, tick) => photo !== shown[tick - 1])
}

test('a line is sung from its time until the next one', () => {
  const lines = [{ at: 5 }, { at: 9.5 }]
  expect([0, 5, 9, 9.5, 200].map((seconds) => lineAt(lines, seconds))).toEqual([-1, 0, 0, 1, 1])
})

test.for([20, 180])('a song of %i seconds shows its sleeve, then all twelve photos', (length) => {
  expect(slideshow(12, length)).toEqual([-1, ...Array(12).keys()])
})

test('a few photos come round again, and without any the sleeve stays', () => {
  expect(slideshow(3, 90)).toEqual([-1, 0, 1, 2, 0, 1, 2])
  expect(slideshow(1, 180)).toEqual([-1, 0])
  expect(slideshow(0, 180)).toEqual([-1])
})
