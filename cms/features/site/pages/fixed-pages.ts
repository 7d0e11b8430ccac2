import type { CollectionConfig, GlobalConfig } from 'payload'
import { editors, nobody } from '../../../access/rules.ts'
import { Refusal } from '../../../http/refusal.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import {
  collectionDrafts,
  globalDrafts,
  keepPendingDraft,
} from '../../platform/publishing/drafts.ts'
import {
  globalShownOnSite,
  shownOnSite,
  viewOnSite,
} from '../../platform/publishing/shown-on-site.ts'
import { scheduled, scheduledGlobal } from '../../platform/scheduling/scheduled.ts'
import { referenceList } from '../copy/copy-fields.ts'

const buttons = { ...viewOnSite, UnpublishButton: '/features/site/pages/NoButton.tsx#NoButton' }

function refuseUnpublishing({ args, operation }: { args?: object; operation: string }): void {
  const { draft, data } = args as { draft?: boolean; data?: { _status?: unknown } }
  if (operation === 'update' && !draft && data?._status === 'draft') {
    throw new Refusal(400, 'Other pages link to this one, so it cannot be unpublished.')
  }
}

/** A page that the site always has: staff change its words, with drafts and a history. */
export function singlePage(path: string, page: GlobalConfig): GlobalConfig {
  const shown = globalShownOnSite({
    ...page,
    versions: globalDrafts,
    access: { read: editors, readVersions: editors, update: editors },
    admin: { group: MENU.pages, preview: () => path, components: { elements: buttons } },
    hooks: { beforeOperation: [refuseUnpublishing] },
    fields: [...page.fields, referenceList],
  })
  return scheduledGlobal(shown)
}

/** The same, for a set of pages that share their fields. None is deleted. */
export function pageSet(pages: CollectionConfig): CollectionConfig {
  const shown = shownOnSite({
    ...pages,
    versions: collectionDrafts,
    access: {
      read: editors,
      readVersions: editors,
      update: editors,
      create: nobody,
      delete: nobody,
    },
    disableBulkEdit: true,
    admin: { group: MENU.pages, components: { edit: buttons }, ...pages.admin },
    hooks: { beforeOperation: [refuseUnpublishing, keepPendingDraft] },
    fields: [...pages.fields, referenceList],
  })
  return scheduled(shown, { stays: true })
}
