import { adminsAndArtists } from '../../../access/rules.ts'
import { timingSchema } from '../../../domain/making/song-timing.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { audited } from '../../platform/audit/audited.ts'
import { songData } from './personal-data.ts'
import { SongMp3s, Songs } from './songs.ts'
import { readTiming, saveTiming } from './timing.ts'

export const songsFeature: Feature = {
  collections: [audited(Songs, ({ id }) => `Song ${id}`), SongMp3s],
  personalData: songData,
  endpoints: [
    endpoint({
      method: 'get',
      path: '/songs/:id/timing',
      access: adminsAndArtists,
      handle: ({ req }) => readTiming(req, routeId(req)),
    }),
    endpoint({
      method: 'post',
      path: '/songs/:id/timing',
      access: adminsAndArtists,
      rateLimit: { name: 'timing', max: 60, minutes: 10 },
      body: timingSchema,
      async handle({ req, body }) {
        await saveTiming(req, routeId(req), body)
        return readTiming(req, routeId(req))
      },
    }),
  ],
}
