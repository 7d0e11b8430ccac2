import type { Feature } from '../../../http/feature.ts'
import { audited } from '../../platform/audit/audited.ts'
import { songData } from './personal-data.ts'
import { SongMp3s, Songs } from './songs.ts'

export const songsFeature: Feature = {
  collections: [audited(Songs, ({ id }) => `Song ${id}`), SongMp3s],
  personalData: songData,
}
