import type { Feature } from '../../../http/feature.ts'
import { currentDraft, dropExpiredDrafts, readDrafts } from './draft-store.ts'
import { drafts } from './drafts-table.ts'
import { dropUnusedRecordings } from './drop-unused-recordings.ts'

/** The routes are in `lifecycle`, since editing or deleting a draft reaches its unpaid order. */
export const draftsFeature: Feature = {
  tables: { drafts },
  jobs: [
    { name: 'drop-expired-drafts', cron: '17 * * * *', run: dropExpiredDrafts },
    dropUnusedRecordings,
  ],
  personalData: {
    collect: async (req, user) => ({
      draft: await currentDraft(req, user.id),
      drafts: await readDrafts(req, user.id),
    }),
  },
}
