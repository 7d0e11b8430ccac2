import type { DateField, GlobalAfterChangeHook } from 'payload'
import { date } from 'payload/shared'
import { editors } from '../../../access/rules.ts'
import type { Banner as StoredBanner } from '../../../payload-types.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import { lineField } from '../../platform/cms-fields/text-field.ts'
import { republishAt } from '../../platform/publishing/republish-at.ts'
import { shopTimeField } from '../../platform/publishing/shop-time-field.ts'
import { globalShownOnSite } from '../../platform/publishing/shown-on-site.ts'
import { copyLine, referenceList } from '../copy/copy-fields.ts'
import { linkFields } from './link-fields.ts'

export function isRunning({ startsAt, endsAt }: StoredBanner, now = new Date()): boolean {
  return (!startsAt || new Date(startsAt) <= now) && (!endsAt || now < new Date(endsAt))
}

const endsAfterStart: DateField['validate'] = (endsAt, options) => {
  const { startsAt } = options.data as Partial<StoredBanner>
  return endsAt && startsAt && new Date(endsAt) <= new Date(startsAt)
    ? 'The banner must end after it starts.'
    : date(endsAt, options)
}

const keepTimes: GlobalAfterChangeHook = async ({ req }) => {
  // A hook's own `doc` holds only the fields that the caller chose to `select`.
  const { startsAt, endsAt } = await req.payload.findGlobal({ slug: 'banner', depth: 0, req })
  for (const moment of [startsAt, endsAt]) await republishAt(req, moment)
}

export const Banner = globalShownOnSite({
  slug: 'banner',
  access: { read: editors, update: editors },
  admin: {
    group: MENU.pages,
    description:
      'One line above the header. It stays off the order form, customers’ own pages, gifts, printouts and the pages of quiet occasions. The preview shows it whatever its times.',
    preview: () => '/',
  },
  hooks: { afterChange: [keepTimes] },
  fields: [
    copyLine({
      name: 'text',
      label: 'Text',
      max: 120,
      optional: true,
      help: 'Left empty, there is no banner. For “Order by February 9”, choose a day below the references.',
    }),
    ...linkFields(
      lineField({
        name: 'label',
        label: 'Words of its link',
        max: 30,
        optional: true,
        help: 'Left empty, the whole text is the link.',
      }),
      { required: false },
    ),
    shopTimeField({ name: 'startsAt', label: 'Starts', help: 'Left empty, it shows at once.' }),
    {
      ...shopTimeField({ name: 'endsAt', label: 'Ends', help: 'Left empty, it stays.' }),
      validate: endsAfterStart,
    },
    referenceList,
  ],
})
