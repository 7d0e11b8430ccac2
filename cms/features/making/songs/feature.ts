import type { Feature } from '../../../http/feature.ts'
import { songEndpoints } from '../../giving/downloads/feature.ts'
import { versionEndpoints } from '../../lifecycle/routes/song-routes.ts'
import { audited } from '../../platform/audit/audited.ts'
import { SongMp3s, Songs } from './songs.ts'

export const songsFeature: Feature = {
  collections: [audited(Songs, ({ id }) => `Song ${id}`), SongMp3s],
  endpoints: [...songEndpoints, ...versionEndpoints],
}
