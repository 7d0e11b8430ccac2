import type { Feature } from '../../http/feature.ts'
import { songEndpoints } from './endpoints.ts'
import { SongMp3s, Songs } from './songs.ts'

export const songsFeature: Feature = { collections: [Songs, SongMp3s], endpoints: songEndpoints }
