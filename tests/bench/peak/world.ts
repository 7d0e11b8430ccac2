import { seededRandom } from '../../../cms/demo/content/music/random.ts'

export const HOUR = 3_600_000
export const DAY = 24 * HOUR
export const START = Date.parse('2027-01-11T00:00:00Z')

const GENRES = 13
const DAYS_OF_SALES = 35
const PACKAGES = [
  { min: 120, max: 168 },
  { min: 120, max: 168 },
  { min: 72, max: 120 },
  { min: 48, max: 72 },
]
export const RUSH_HOURS = { min: 24, max: 48 }

/** The artists and buyers of the five weeks before Valentine's Day. Both rules meet the same ones. */
export function makeWorld(seed: string, { orders = 2000, artists = 40 } = {}) {
  const random = seededRandom(seed)
  const between = (low: number, high: number) => low + Math.floor(random() * (high - low + 1))
  // The first genre is wanted about seven times as often as the last.
  const genre = () => `genre-${Math.floor(random() ** 2 * GENRES)}`

  const roster = Array.from({ length: artists }, (_, index) => {
    const leaves = START + between(0, DAYS_OF_SALES) * DAY
    return {
      id: `artist-${index}`,
      rating: index % 8 === 7 ? null : between(38, 50) / 10,
      genres: [...new Set([`genre-${index % GENRES}`, genre(), genre()])],
      songsPerWeek: between(3, 14),
      queueLimit: index % 5 === 0 ? between(5, 20) : null,
      away: index % 4 === 1 ? [{ from: leaves, until: leaves + between(3, 10) * DAY }] : [],
    }
  })

  const buyers = Array.from({ length: orders }, () => {
    const wanted = genre()
    const players = roster.filter(({ genres }) => genres.includes(wanted))
    return {
      // Sales rise steadily towards the day.
      at: START + Math.floor(Math.sqrt(random()) * DAYS_OF_SALES * DAY),
      genre: wanted,
      deliveryHours: PACKAGES[between(0, PACKAGES.length - 1)],
      wantsRush: random() < 0.2,
      artistId: random() < 0.2 ? players[between(0, players.length - 1)].id : null,
      noHurryDays: random() < 0.1 ? between(14, 35) : 0,
    }
  }).sort((one, other) => one.at - other.at)

  return { roster, buyers }
}

export type World = ReturnType<typeof makeWorld>
export type Buyer = World['buyers'][number]
