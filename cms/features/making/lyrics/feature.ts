import type { Feature } from '../../../http/feature.ts'
import { lyricRounds } from './rounds-table.ts'

export const lyricsFeature: Feature = { tables: { lyric_rounds: lyricRounds } }
