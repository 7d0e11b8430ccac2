import {
  acceptTerms,
  anApplication,
  applicationBody,
  uploadRecording,
} from '../../../support/applications.ts'
import { must } from '../../../support/client.ts'
import { mp3 } from '../fixtures.ts'
import type { Call, Rows } from '../row.ts'
import { collectionRows, found, globalRows } from '../standard-rows.ts'
import { ADMIN, EVERYONE, once, EDITORS, type World } from '../world.ts'

async function waiting(world: World) {
  const application = await anApplication()
  world.discardLater(application.path)
  return application
}

const byId = async (world: World): Promise<Call> => ({ id: (await waiting(world)).id })
const recording = once(() => uploadRecording(mp3))

const accepted = once(async ({ artist }) => {
  await acceptTerms(artist)
  return ''
})

export const rows: Rows = {
  ...globalRows('join-page', { read: EDITORS, update: EDITORS, versions: EDITORS }),
  ...collectionRows('artist-applications', { read: EDITORS, delete: ADMIN, doc: waiting }),
  'POST /api/artist-applications': { who: EVERYONE, call: () => ({ body: applicationBody() }) },
  'GET /api/artist-applications/:id/review': { who: EDITORS, call: byId },
  'POST /api/artist-applications/:id/approve': { who: ADMIN, call: byId },
  'POST /api/artist-applications/:id/decline': { who: ADMIN, call: byId },
  'POST /api/artist-invitations': { who: ADMIN, call: () => ({ body: { addresses: 'nobody' } }) },
  ...collectionRows('application-recordings', {
    read: EDITORS,
    hasFiles: true,
    doc: found(
      'application-recordings',
      async (world) => `where[id][equals]=${await recording(world)}`,
    ),
  }),
  'POST /api/application-recordings': { who: EVERYONE, call: () => ({ file: mp3 }) },

  ...globalRows('artist-terms', { read: ADMIN, update: ADMIN, versions: ADMIN }),
  ...collectionRows('terms-versions', { read: ADMIN, doc: found('terms-versions') }),
  ...collectionRows('terms-acceptances', {
    read: ADMIN,
    doc: found('terms-acceptances', accepted),
  }),
  'GET /api/studio/terms': { who: ['artist'] },
  'POST /api/studio/terms': {
    who: ['artist'],
    call: async ({ artist }) => ({
      body: { version: (await must(artist.get('/api/studio/terms'))).version },
    }),
  },
  'GET /api/artists/:id/terms': {
    who: EDITORS,
    call: async (world) => ({ id: (await found('artists')(world)).id }),
  },
}
