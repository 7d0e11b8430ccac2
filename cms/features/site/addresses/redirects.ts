import { redirectsPlugin } from '@payloadcms/plugin-redirects'
import type { CollectionConfig, Config, Field, GroupField, PayloadRequest } from 'payload'
import { editors } from '../../../access/rules.ts'
import { settings } from '../../../adapters/settings.ts'
import { LINK_ADVICE, linkTarget } from '../../../domain/site/link-target.ts'
import type { Redirect } from '../../../payload-types.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import { shownOnSite } from '../../platform/publishing/shown-on-site.ts'
import { linkField } from '../copy/link-field.ts'
import { addressProblem } from './address-problem.ts'
import { pathOnSite, toPath } from './redirect-rules.ts'

const PATH_LIMIT = 300

interface Asked {
  req: PayloadRequest
  id?: unknown
  data: Partial<Redirect>
}

async function isRedirected({ req, id }: Asked, path: string): Promise<boolean> {
  const where = { from: { equals: path } }
  const { docs } = await req.payload.find({ collection: 'redirects', where, depth: 0, req })
  return docs.some((other) => other.id !== id)
}

async function checkFrom(value: unknown, asked: Asked): Promise<string | true> {
  const path = typeof value === 'string' && value.trim() && toPath(value)
  if (!path) return 'Give the old address, such as /our-story.'
  if (path.length > PATH_LIMIT) return `Old address must be less than ${PATH_LIMIT} characters`
  if (await isRedirected(asked, path)) return `${path} already has a redirect.`
  return (await addressProblem(asked.req, path)) ?? true
}

async function checkUrl(value: unknown, asked: Asked): Promise<string | true> {
  const link = linkTarget(String(value ?? ''))
  if (!link) return LINK_ADVICE
  const path = pathOnSite(link, settings().shopUrl)
  if (!path) return true
  const goesOn = path === toPath(asked.data.from ?? '') || (await isRedirected(asked, path))
  return !goesOn || `${path} is itself redirected. Give the address where visitors should end up.`
}

/** The plugin's own fields, in the staff's words and with the shop's rules. */
function fields({ defaultFields }: { defaultFields: Field[] }): Field[] {
  const [from, to] = defaultFields as [Field, GroupField]
  const [type, reference, url] = to.fields as [Field, Field, Field]
  const link = linkField({ name: 'url', label: 'Address' })
  const options = [
    { value: 'reference', label: 'A page or post' },
    { value: 'custom', label: 'Another address' },
  ]
  const tidy = ({ value }: { value?: unknown }): unknown =>
    typeof value === 'string' && value.trim() ? (toPath(value) ?? value) : value
  return [
    {
      ...from,
      label: 'Old address',
      admin: { description: `Such as /our-story. Up to ${PATH_LIMIT} characters.` },
      hooks: { beforeValidate: [tidy] },
      validate: checkFrom,
    },
    {
      ...to,
      admin: { hideGutter: true },
      fields: [
        { ...type, label: 'Leads to', options },
        { ...reference, label: 'Page or post' },
        { ...link, admin: { ...url.admin, ...link.admin }, validate: checkUrl },
      ],
    },
  ] as Field[]
}

// Run on an empty config, so that its collection joins the shop as a feature's and gets the same guards.
const { collections } = redirectsPlugin({
  collections: ['pages', 'posts'],
  overrides: {
    access: { read: editors, create: editors, update: editors, delete: editors },
    disableBulkEdit: true,
    admin: {
      group: MENU.pages,
      description:
        'Old addresses, and where they lead now. One is added whenever a page or post is published at a new address.',
      useAsTitle: 'from',
      defaultColumns: ['from', 'to.reference', 'to.url', 'createdAt'],
    },
    fields,
  },
})({} as Config)

export const redirects = shownOnSite(collections?.[0] as CollectionConfig)
