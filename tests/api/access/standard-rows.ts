import { type ApiResponse, must, type TestFile } from '../../support/client.ts'
import type { Call, Row, Rows } from './row.ts'
import { NOBODY, type Role, type World } from './world.ts'

type Doc = { id: string; filename?: string }

interface Rules {
  read: readonly Role[]
  /** Whatever is left out is for nobody. */
  update?: readonly Role[]
  /** Given only where there are versions. */
  versions?: readonly Role[]
}

interface CollectionRules extends Rules {
  /** A stored document, to read and to save unchanged. */
  doc(world: World): Promise<Doc>
  /** Who may create, and a valid new document. Deleting is tried on such a one. */
  create?: { who: readonly Role[]; data: object; file?: TestFile }
  delete?: readonly Role[]
  /** Where it differs from `update`. */
  bulkUpdate?: readonly Role[]
  hasFiles?: true
}

const mayUpdate = ({ body }: ApiResponse) => Boolean(body.update)

function versionRows(
  base: string,
  { versions, update = NOBODY }: Rules,
  filter: (world: World) => Promise<string>,
): Rows {
  if (!versions) return {}
  // Restoring the newest version changes nothing.
  async function newest(world: World): Promise<Call> {
    const query = `${await filter(world)}&sort=-updatedAt&limit=1&depth=0`
    return { id: (await must(world.admin.get(`${base}/versions?${query}`))).docs[0].id }
  }
  return {
    [`GET ${base}/versions`]: { who: versions },
    [`GET ${base}/versions/:id`]: { who: versions, call: newest },
    [`POST ${base}/versions/:id`]: { who: update, call: newest },
  }
}

/** The rows of Payload's own routes for a collection. A row written after these replaces its twin. */
export function collectionRows(slug: string, rules: CollectionRules): Rows {
  const { read, update = NOBODY, bulkUpdate = update, create, doc } = rules
  const base = `/api/${slug}`
  const spare =
    create && rules.delete ? (world: World) => world.add(slug, create.data, create.file) : doc

  const byId = (who: Row['who'], find = doc, more: Call = {}): Row => ({
    who,
    call: async (world) => ({ id: (await find(world)).id, ...more }),
  })
  const byQuery = (who: Row['who'], find = doc): Row => ({
    who,
    call: async (world) => ({
      query: `where[id][equals]=${(await find(world)).id}&depth=0`,
      shows: ({ body }) => (body.docs?.length ?? body.totalDocs) > 0,
    }),
  })
  const creation = (world: World): Call => ({
    body: create?.data,
    file: create?.file,
    shows({ body }) {
      world.discardLater(`${base}/${body.doc.id}`)
      return true
    },
  })

  return {
    [`GET ${base}`]: byQuery(read),
    [`GET ${base}/count`]: byQuery(read),
    [`GET ${base}/:id`]: byId(read),
    [`POST ${base}/access/:id?`]: byId(update, doc, { shows: mayUpdate }),
    [`POST ${base}`]: { who: create?.who ?? NOBODY, call: creation },
    [`PATCH ${base}/:id`]: byId(update),
    [`PATCH ${base}`]: byQuery(bulkUpdate),
    [`DELETE ${base}/:id`]: byId(rules.delete ?? NOBODY, spare),
    [`DELETE ${base}`]: byQuery(rules.delete ?? NOBODY, spare),
    ...versionRows(base, rules, async (world) => `where[parent][equals]=${(await doc(world)).id}`),
    ...(rules.hasFiles && {
      [`GET ${base}/file/:filename`]: {
        who: read,
        call: async (world) => ({ id: (await doc(world)).filename }),
      },
    }),
  }
}

export function globalRows(slug: string, rules: Rules): Rows {
  const { read, update = NOBODY } = rules
  const base = `/api/globals/${slug}`
  return {
    [`GET ${base}`]: { who: read },
    [`POST ${base}`]: { who: update },
    [`POST ${base}/access`]: { who: update, call: () => ({ shows: mayUpdate }) },
    ...versionRows(base, rules, async () => ''),
  }
}

/** The newest document that the admin finds with this query. */
export function found(slug: string, query: (world: World) => Promise<string> | string = () => '') {
  return async (world: World): Promise<Doc> => {
    const { docs } = await must(
      world.admin.get(`/api/${slug}?limit=1&depth=0&${await query(world)}`),
    )
    if (!docs[0]) throw new Error(`There is no document in ${slug} to try the rules on`)
    return docs[0]
  }
}
