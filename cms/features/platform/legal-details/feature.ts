import { admins, anyone } from '../../../access/rules.ts'
import type { Feature } from '../../../http/feature.ts'
import { auditedGlobal } from '../audit/audited.ts'
import { MENU } from '../cms-fields/menu.ts'
import { lineField, paragraphField } from '../cms-fields/text-field.ts'
import { globalShownOnSite } from '../publishing/shown-on-site.ts'
import { findGlobalForSite } from '../publishing/site-reads.ts'
import { sellerLines } from './seller.ts'

const legalDetails = globalShownOnSite({
  slug: 'legal-details',
  label: 'Legal details',
  access: { read: anyone, update: admins },
  admin: {
    group: MENU.shop,
    description: 'Who sells the songs. Shown beside the legal pages and on every receipt.',
    preview: () => '/terms',
  },
  fields: [
    lineField({
      name: 'legalName',
      label: 'Legal name',
      max: 120,
      help: 'Of the company, or your own if there is none.',
    }),
    paragraphField({
      name: 'address',
      label: 'Postal address',
      max: 300,
      help: 'With the country, as on an envelope. Everyone can read it.',
    }),
    lineField({
      name: 'registration',
      label: 'Company or tax number',
      max: 120,
      optional: true,
      help: 'Where the law asks for one. Say what it is, as in "VAT no. GB 123 4567 89".',
    }),
  ],
})

export const legalDetailsFeature: Feature = {
  globals: [auditedGlobal(legalDetails)],
  snapshot: async (req) => ({ seller: sellerLines(await findGlobalForSite(req, 'legal-details')) }),
}
