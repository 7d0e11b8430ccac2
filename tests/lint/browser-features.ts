import data from '@mdn/browser-compat-data' with { type: 'json' }
import { OLDEST_BROWSERS } from '../../src/content/browsers.ts'

export interface Feature {
  /** An interface, or `Window` for a global. */
  owner: string
  name: string
  isStatic: boolean
  /** The supported browsers that lack it. */
  lacking: string[]
}

function lackingIn({ support }): string[] {
  return Object.entries(OLDEST_BROWSERS)
    .filter(([browser, oldest]) => {
      const has = ({ version_added: added, version_removed: removed, ...way }) =>
        parseFloat(String(added).replace('≤', '')) <= oldest &&
        !(parseFloat(removed) <= oldest) &&
        !(way.flags || way.prefix || way.alternative_name)
      return ![support[browser] ?? []].flat().some(has)
    })
    .map(([browser, oldest]) => `${browser} ${oldest}`)
}

/** MDN marks the static members of the web's interfaces. Node knows those of the language. */
function featuresOf([owner, members]: [string, any]): Feature[] {
  return Object.entries<any>(members).flatMap(([key, entry]) => {
    if (key === '__compat') {
      return { owner: 'Window', name: owner, isStatic: false, lacking: lackingIn(entry) }
    }
    const name = key.replace(/_static$/, '')
    if (!entry.__compat || !/^[a-z\d]+$/i.test(name) || name === owner) return []
    const isStatic = name !== key || Object.hasOwn(globalThis[owner] ?? {}, name)
    return { owner, name, isStatic, lacking: lackingIn(entry.__compat) }
  })
}

/** Every global and member that MDN knows of. Its globals of both windows and workers are `Window`'s. */
export const FEATURES = [
  ...Object.entries(data.api),
  ...Object.entries(data.javascript.builtins),
].flatMap(featuresOf)

export const TOO_NEW = FEATURES.filter(({ lacking }) => lacking.length > 0)
