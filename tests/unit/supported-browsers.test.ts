import { ESLint, Linter } from 'eslint'
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { projectRoot } from '../../cms/adapters/paths.ts'
import { siteBundle } from '../../cms/server/site-build/site-bundle.ts'
import { hashSiteSource } from '../../cms/server/site-build/site-source.ts'
import { FEATURES, TOO_NEW } from '../lint/browser-features.ts'

/** Read the library's code before adding one. */
const HARMLESS = [
  // React and zod do without these where they are missing.
  ...['.startViewTransition(', 'Error.captureStackTrace'],
  // These are their own methods, which share a name with a browser's.
  ...['.createContext(', '.use(', '.run(', '.when('],
  // This is `Intl.ListFormat`'s, which they all have, and not that of a video's frame.
  '.format(',
]

async function bundled(pattern: string) {
  const { assetsDir } = await siteBundle(await hashSiteSource())
  const files = globSync(join(assetsDir, '_astro', pattern))
  expect(files).not.toEqual([])
  return files.map((file) => readFileSync(file, 'utf8')).join('\n')
}

test('the linter refuses what a supported browser lacks, and nothing else', async () => {
  const refused = [
    'document.body.togglePopover(true)',
    'void new URLSearchParams().size',
    'Object.groupBy([1], String)',
    'new Map<string, string>().keys().map(String)',
    'requestIdleCallback(() => null)',
    'void /a/v',
    'Response.json(1)',
  ]
  const allowed = [
    'document.body.togglePopover?.(true)',
    'void new Map().size',
    '[1].map(String)',
    'new Response().json()',
  ]
  const lines = [...refused, ...allowed]
  const eslint = new ESLint({
    cwd: projectRoot,
    ruleFilter: ({ ruleId }) => /^shop/.test(ruleId),
    // With CI set, the parser would otherwise read the file from disk instead of this text.
    overrideConfig: {
      languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } },
    },
  })
  const [{ messages }] = await eslint.lintText(lines.join(';\n'), {
    filePath: 'src/client/toast.ts',
  })
  expect(messages.map(({ line }) => lines[line - 1])).toEqual(refused)
}, 600_000)

// A bundle has no types, so this goes by the names that only a newer feature has.
test('no library in the bundle calls what a supported browser lacks', async () => {
  const code = await bundled('*.js')
  const known = new Set(FEATURES.filter((one) => !one.lacking.length).map(({ name }) => name))
  const used = new Set(code.match(/\b[A-Z]\w+\.\w+|\.\w+\(|new [A-Z]\w+/g))
  const found = TOO_NEW.flatMap(({ owner, name, isStatic }) => {
    if (isStatic) return [`${owner}.${name}`]
    return known.has(name) ? [] : [owner === 'Window' ? `new ${name}` : [], `.${name}(`].flat()
  }).filter((use) => used.has(use))
  expect([...new Set(found)].filter((use) => !HARMLESS.includes(use))).toEqual([])
}, 600_000)

test('no style is nested, which Safari 16.4 cannot read', async () => {
  const styles = await bundled('*.css')
  expect(styles).toContain('.gift-name .eyebrow{')
  expect(styles.match(/.{20}[{;}]&.{20}/g)).toBeNull()
}, 600_000)

test("the gift page's way out reaches old tablets as ES5", async () => {
  const languageOptions = { ecmaVersion: 5, sourceType: 'script' } as const
  expect(new Linter().verify(await bundled('fall-back*.js'), { languageOptions })).toEqual([])
}, 600_000)
