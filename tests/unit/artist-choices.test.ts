import { expect, test } from 'vitest'
import { artistChoices, type Roster } from '../../cms/domain/artists/artist-choices.ts'

/** A thousand artists, best first. Every hundredth sings folk, and the first is away. */
const roster = {
  artists: Array.from({ length: 1000 }, (_, rank) => ({
    id: String(rank),
    genres: [rank % 100 === 0 ? 'folk' : 'pop'],
    availability: rank > 0,
  })),
  samples: [
    { artistId: '100', genre: 'pop', title: 'In another style' },
    { artistId: '100', genre: 'folk', title: 'In this style' },
  ],
} as Roster

const ids = (...choice: ['folk' | 'other', string?]) =>
  artistChoices(roster, ...choice).map(({ id }) => Number(id))

test('a customer is shown the six best available artists of their genre', () => {
  expect(ids('folk')).toEqual([100, 200, 300, 400, 500, 600])
  expect(ids('other')).toEqual([1, 2, 3, 4, 5, 6])
})

test('an artist who is already chosen always shows, once, among six', () => {
  expect(ids('folk', '999')).toEqual([999, 100, 200, 300, 400, 500])
  expect(ids('folk', '300')).toEqual(ids('folk'))
})

test('a card plays a sample in the chosen genre if the artist has one', () => {
  const [first, second] = artistChoices(roster, 'folk')
  expect([first?.sample?.title, second?.sample]).toEqual(['In this style', null])
})
