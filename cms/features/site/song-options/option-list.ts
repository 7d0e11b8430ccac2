import type { CollectionConfig, Field, TextField } from 'payload'
import { editors } from '../../../access/rules.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import { lineField } from '../../platform/cms-fields/text-field.ts'
import {
  collectionDrafts,
  keepPendingDraft,
  publishUnlessDraft,
  editorsOrPublished,
} from '../../platform/publishing/drafts.ts'
import { shownOnSite, viewOnSite } from '../../platform/publishing/shown-on-site.ts'
import { scheduled } from '../../platform/scheduling/scheduled.ts'
import { keyField } from './keys.ts'
import { optionView } from './option-field.ts'
import { NOUNS, type OptionList, optionRows } from './option-rows.ts'
import {
  keepOneOnSale,
  MAX_OPTIONS,
  nameProblem,
  oneAtATime,
  refuseIfUsed,
  requireOneOnSale,
} from './option-rules.ts'

/** The lists of the site call the choice that filters nothing by this key. */
const RESERVED = 'all'

function nameField(list: OptionList): TextField {
  const field = lineField({ name: 'name', label: 'Name', max: 50 })
  const fits = field.validate as (...input: unknown[]) => Promise<string | true>
  return {
    ...field,
    hasMany: false,
    async validate(name, options) {
      const verdict = await fits(name, options)
      if (verdict !== true) return verdict
      return (await nameProblem(options.req, list, name, options.id)) ?? true
    },
  } as TextField & { hasMany: false }
}

interface Options extends Pick<CollectionConfig, 'admin' | 'hooks'> {
  slug: OptionList
  /** What unticking "On sale" does. */
  retiring: string
  fields?: Field[]
}

/** What occasions, genres and moods have in common. A name alone makes a row that is on sale. */
export function optionList({ slug, retiring, admin, hooks, fields }: Options): CollectionConfig {
  const list = shownOnSite({
    slug,
    orderable: true,
    versions: collectionDrafts,
    disableBulkEdit: true,
    access: {
      read: editorsOrPublished,
      readVersions: editors,
      create: editors,
      update: editors,
      delete: editors,
    },
    admin: {
      group: MENU.songs,
      useAsTitle: 'name',
      defaultColumns: ['name', 'active', '_status'],
      pagination: { defaultLimit: MAX_OPTIONS },
      preview: () => '/create',
      components: { edit: viewOnSite },
      ...admin,
    },
    hooks: {
      beforeOperation: [
        oneAtATime,
        publishUnlessDraft,
        keepPendingDraft,
        ...(hooks?.beforeOperation ?? []),
      ],
      afterChange: [keepOneOnSale],
      beforeDelete: [refuseIfUsed],
      afterDelete: [({ req }) => requireOneOnSale(req, slug)],
    },
    fields: [
      nameField(slug),
      keyField({
        fallback: NOUNS[slug],
        taken: async (req) => [RESERVED, ...(await optionRows(req, slug)).map(({ key }) => key)],
      }),
      {
        name: 'active',
        label: 'On sale',
        type: 'checkbox',
        defaultValue: true,
        admin: {
          position: 'sidebar',
          description: retiring,
          components: { Cell: optionView('OnSaleCell', slug) },
        },
      },
      ...(fields ?? []),
    ],
  })
  // Nobody plans a mood for a date.
  return slug === 'moods' ? list : scheduled(list)
}
