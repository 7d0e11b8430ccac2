import { readFileSync } from 'node:fs'
import type { Snapshot } from '../../cms/domain/site/snapshot.ts'
import { adoptCurrency } from '../../cms/domain/values/shop-currency.ts'

const file = process.env.SITE_SNAPSHOT
if (!file) throw new Error('Set SITE_SNAPSHOT to the snapshot file that the site is built from.')

/** All public content. For frontmatter only: an island gets the part it needs as props. */
export const snapshot = JSON.parse(readFileSync(file, 'utf8')) as Snapshot

adoptCurrency(snapshot.catalogue.currency)
