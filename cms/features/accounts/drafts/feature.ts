import { loggedIn } from '../../../access/rules.ts'
import { draftSchema } from '../../../domain/orders/draft.ts'
import { currentUser, endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { dropDraft, dropExpiredDrafts, readDraft, saveDraft } from './draft-store.ts'
import { drafts } from './drafts-table.ts'
import { dropUnusedRecordings } from './drop-unused-recordings.ts'

export const draftsFeature: Feature = {
  tables: { drafts },
  jobs: [
    { name: 'drop-expired-drafts', cron: '17 * * * *', run: dropExpiredDrafts },
    dropUnusedRecordings,
  ],
  personalData: { collect: async (req, user) => ({ draft: await readDraft(req, user.id) }) },
  endpoints: [
    endpoint({
      method: 'get',
      path: '/draft',
      access: loggedIn,
      handle: async ({ req }) => ({ draft: await readDraft(req, currentUser(req).id) }),
    }),
    endpoint({
      method: 'post',
      path: '/draft',
      access: loggedIn,
      rateLimit: { name: 'save-draft', max: 600, minutes: 10 },
      body: draftSchema,
      handle: async ({ req, body }) => ({ draft: await saveDraft(req, currentUser(req).id, body) }),
    }),
    endpoint({
      method: 'delete',
      path: '/draft',
      access: loggedIn,
      async handle({ req }) {
        await dropDraft(req, currentUser(req).id)
        return { draft: null }
      },
    }),
  ],
}
