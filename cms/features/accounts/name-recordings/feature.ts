import { eq } from '@payloadcms/db-postgres/drizzle'
import { database } from '../../../adapters/database.ts'
import { name_recordings } from '../../../db-schema.ts'
import type { Feature } from '../../../http/feature.ts'
import { exportedLink, exportedTime } from '../../../http/personal-data.ts'
import { dropRecordings } from './drop-recordings.ts'
import { NameRecordings } from './name-recordings.ts'
import { recordingEndpoints } from './recording-endpoints.ts'

export const nameRecordingsFeature: Feature = {
  collections: [NameRecordings],
  endpoints: recordingEndpoints,
  personalData: {
    collect: async (req, user) => ({
      name_recordings: await database(req)
        .select({
          created_at: exportedTime(name_recordings.createdAt),
          download: exportedLink('/api/name-recordings/', name_recordings.id, '/audio'),
        })
        .from(name_recordings)
        .where(eq(name_recordings.user, user.id))
        .orderBy(name_recordings.createdAt),
    }),
    erase: (req, user) => dropRecordings(req, eq(name_recordings.user, user.id)),
  },
}
