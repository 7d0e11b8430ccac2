import { expect, test } from 'vitest'
import { matchArtist } from '../../src/features/artist-photos/match-artist.ts'

const artists = [
  'Nora Quillan',
  'Nora Vance',
  'Zoë O’Hara',
  '李明',
  'Al',
  'Al Green Trio',
  'June and the Larks',
  'The Band',
].map((name) => ({ name }))

test.each([
  ['nora-quillan.jpg', 'Nora Quillan'],
  ['IMG_0042 VANCE, Nora (2).JPEG', 'Nora Vance'],
  ['NoraQuillan2.png', 'Nora Quillan'],
  ['noravance.webp', 'Nora Vance'],
  ['quillan.final.jpg', 'Nora Quillan'],
  ['zoe_ohara.jpg', 'Zoë O’Hara'],
  ['李明.jpg', '李明'],
  ['al.jpg', 'Al'],
  ['larks.jpg', 'June and the Larks'],
  ['the-band-live.jpg', 'The Band'],
  ['quillan and the piano.jpg', 'Nora Quillan'],
])('a photo called %s goes to %s', (fileName, name) => {
  expect(matchArtist(fileName, artists)?.name).toBe(name)
})

test.each([
  'nora.jpg',
  'IMG_0042.jpg',
  'final.jpg',
  '.jpg',
  'at the beach.jpg',
  'salt and pepper trio.jpg',
])('staff choose for %s', (fileName) => {
  expect(matchArtist(fileName, artists)).toBeUndefined()
})
