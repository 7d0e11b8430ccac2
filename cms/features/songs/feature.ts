import type { Feature } from '../../http/feature.ts'
import { audited } from '../audit/audited.ts'
import { songEndpoints } from './endpoints.ts'
import { SongMp3s, Songs } from './songs.ts'
import { versionEndpoints } from './version-endpoints.ts'

export const songsFeature: Feature = {
  collections: [audited(Songs, ({ id }) => `Song ${id}`), SongMp3s],
  endpoints: [...songEndpoints, ...versionEndpoints],
}
