import type { GlobalAfterChangeHook, GlobalConfig } from 'payload'
import { admins } from '../../../access/rules.ts'
import { lockName } from '../../../http/transaction.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { hiddenFromEditors, MENU } from '../../platform/cms-fields/menu.ts'
import { paragraphField } from '../../platform/cms-fields/text-field.ts'
import { globalDrafts } from '../../platform/publishing/drafts.ts'
import { referenceFiller } from '../copy/read-references.ts'
import { renderRichText } from '../copy/render-rich-text.ts'
import { richTextField } from '../copy/rich-text-field.ts'
import { mailNewTerms } from './mail-artists.ts'

const slug = 'artist-terms'

/** References are filled in now, so that what an artist accepts never changes afterwards. */
const keepVersion: GlobalAfterChangeHook = async ({ data, req }) => {
  if (data._status !== 'published') return
  await lockName(req, slug)
  const { body, changes } = await req.payload.findGlobal({ slug, depth: 0, req })
  const { html } = renderRichText(body, await referenceFiller(req))
  const collection = 'terms-versions'
  const [last] = (await req.payload.find({ collection, sort: '-version', limit: 1, req })).docs
  if (last?.html === html) return
  const version = (last?.version ?? 0) + 1
  const title = `Version ${version}`
  // A note that was left standing describes the version before.
  const kept = { title, version, html, changes: changes === last?.changes ? null : changes }
  await req.payload.create({ collection, data: kept, req })
  // The first version comes with a new shop or an upgrade, which mails nobody.
  if (last) await mailNewTerms(req, kept.changes)
  if (req.user)
    await recordAudit(req, `${slug}.update`, `Published version ${version} of the artist terms`)
}

export const ArtistTerms: GlobalConfig = {
  slug,
  label: 'Artist terms',
  versions: globalDrafts,
  access: { read: admins, readVersions: admins, update: admins },
  admin: {
    group: MENU.catalogue,
    hidden: hiddenFromEditors,
    description:
      'These grant you the rights that you sell, so have them checked against the law where you trade. Publishing other words makes a new version. Every artist then gets a mail, is asked to accept it in the studio, and keeps getting orders meanwhile.',
    components: { elements: { UnpublishButton: '/features/site/pages/NoButton.tsx#NoButton' } },
  },
  hooks: { afterChange: [keepVersion] },
  fields: [
    richTextField({ name: 'body', label: 'Text', max: 30_000, headings: true }),
    paragraphField({
      name: 'changes',
      label: 'What changed',
      max: 600,
      optional: true,
      help: 'Shown above the text to artists who accepted an earlier version. Rewrite it for each new one.',
    }),
  ],
}
