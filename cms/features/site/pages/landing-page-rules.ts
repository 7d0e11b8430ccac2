import type {
  CollectionAfterChangeHook,
  CollectionBeforeOperationHook,
  CollectionConfig,
  PayloadRequest,
  TextField,
} from 'payload'
import { editors, nobody } from '../../../access/rules.ts'
import { landingPath } from '../../../domain/catalogue/occasions.ts'
import { withKey } from '../../../domain/catalogue/song-options.ts'
import type { AddedHooks } from '../../../http/feature.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Occasion, OccasionPage } from '../../../payload-types.ts'
import { PUBLISHED, publishUnlessDraft } from '../../platform/publishing/drafts.ts'
import { holderOf } from '../addresses/address-problem.ts'
import { lockAddresses } from '../addresses/follow-address.ts'
import { optionField } from '../song-options/option-field.ts'
import { optionRows } from '../song-options/option-rows.ts'
import { standardLandingPage } from './standard-landing-page.ts'

async function newestPage(req: PayloadRequest, key: string): Promise<OccasionPage | undefined> {
  const where = { occasion: { equals: key } }
  return (
    await req.payload.find({ collection: 'occasion-pages', where, draft: true, depth: 0, req })
  ).docs[0]
}

async function newestOccasion(req: PayloadRequest, key: string): Promise<Occasion | undefined> {
  const where = { key: { equals: key } }
  return (await req.payload.find({ collection: 'occasions', where, draft: true, req })).docs[0]
}

async function timesPublished(
  req: PayloadRequest,
  collection: 'occasions' | 'occasion-pages',
  id: string,
): Promise<number> {
  const where = { parent: { equals: id }, 'version._status': { equals: 'published' } }
  return (await req.payload.countVersions({ collection, where, req })).totalDocs
}

/** A draft occasion can have a page too, so that both are ready on the day. */
export const pageOccasionField: TextField = optionField('occasion', 'occasions', {
  unique: true,
  access: { update: nobody },
  async validate(key: unknown, { id, req }: { id?: unknown; req: PayloadRequest }) {
    const occasion = withKey(await optionRows(req, 'occasions'), String(key))
    if (!occasion) return 'Please choose an occasion'
    return (
      Boolean(id) || !(await newestPage(req, occasion.key)) || `${occasion.name} has a page already`
    )
  },
})

/** A new page starts from the standard words, wherever it is given none. */
const startFromStandard: CollectionBeforeOperationHook = async (input) => {
  if (input.operation !== 'create') return
  const given = input.args.data as Partial<OccasionPage>
  const occasion = await newestOccasion(input.req, String(given.occasion))
  if (!occasion) return
  const standard = standardLandingPage({ ...occasion, quiet: Boolean(occasion.quiet) })
  const data: object = { ...standard, ...given }
  input.args.data = data
}

/** A program that lists the pages has always had the public ones. The CMS asks for drafts. */
const listOnlyPublished: CollectionBeforeOperationHook = (input) => {
  // Payload calls the listing of versions a read too.
  const { method, pathname } = input.req
  if (input.operation !== 'read' || method !== 'GET' || pathname !== '/api/occasion-pages') return
  const args = input.args as { draft?: boolean; where?: object }
  if (!args.draft && Object.keys(args.where ?? {}).length === 0) args.where = PUBLISHED
}

/** The first publishing of a page opens the way to it. Later ones leave the occasion alone. */
const publishItsOccasion: CollectionAfterChangeHook<OccasionPage> = async ({ doc, req }) => {
  if (doc._status !== 'published' || (await timesPublished(req, 'occasion-pages', doc.id)) !== 1)
    return
  const occasion = await newestOccasion(req, doc.occasion)
  if (!occasion) return
  const { id, landingPage, publishAt } = occasion
  const isWaiting = !publishAt && (await timesPublished(req, 'occasions', id)) === 0
  if (landingPage && !isWaiting) return
  const data = { landingPage: true, ...(isWaiting && { _status: 'published' as const }) }
  await req.payload.update({ collection: 'occasions', id, data, req })
}

/** Staff add these pages. One leaves the site with its occasion, or when that is told to have none. */
export function tiedToOccasions(pages: CollectionConfig): CollectionConfig {
  const { access, hooks } = pages
  const before = [publishUnlessDraft, startFromStandard, listOnlyPublished]
  return {
    ...pages,
    access: { ...access, create: editors },
    hooks: {
      ...hooks,
      beforeOperation: [...(hooks?.beforeOperation ?? []), ...before],
      afterChange: [...(hooks?.afterChange ?? []), publishItsOccasion],
    },
  }
}

const publishItsPage: CollectionAfterChangeHook<Occasion> = async ({ doc, req }) => {
  if (doc._status !== 'published' || (await timesPublished(req, 'occasions', doc.id)) !== 1) return
  const page = await newestPage(req, doc.key)
  if (!page || page.publishAt || (await timesPublished(req, 'occasion-pages', page.id)) > 0) return
  // A page with many drafts has lost its published version from the history.
  const stored = await req.payload.findByID({ collection: 'occasion-pages', id: page.id, req })
  if (stored._status === 'published') return
  const data = { _status: 'published' } as const
  await req.payload.update({ collection: 'occasion-pages', id: page.id, data, req })
}

const refuseTakenAddress: CollectionAfterChangeHook<Occasion> = async ({ doc, req }) => {
  if (!doc.landingPage) return
  await lockAddresses(req)
  const path = landingPath(doc.key)
  const holder = await holderOf(req, path)
  if (!holder) return
  const advice = 'Give that page another address, or untick "Has its own page" on the occasion.'
  throw new Refusal(409, `${path} is taken by ${holder}. ${advice}`, { field: 'landingPage' })
}

export const pageFollowsOccasion: AddedHooks = {
  afterChange: [refuseTakenAddress, publishItsPage],
  beforeDelete: [
    async ({ id, req }) => {
      if (req.context.keepsLandingPage) return
      const { key } = await req.payload.findByID({ collection: 'occasions', id, req })
      const page = await newestPage(req, key)
      if (page) await req.payload.delete({ collection: 'occasion-pages', id: page.id, req })
    },
  ],
}
