import { ESLint } from 'eslint'
import { globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { projectRoot } from '../../cms/adapters/paths.ts'

const read = (file) => readFileSync(join(projectRoot, file), 'utf8')

/** The rules that object to this text as a file of `cms/features`, without the slow typed ones. */
async function objections(file: string, text: string) {
  const eslint = new ESLint({
    cwd: projectRoot,
    ruleFilter: ({ ruleId }) => ruleId.includes('no-restricted-'),
    overrideConfig: { languageOptions: { parserOptions: { project: null } } },
  })
  const [{ messages }] = await eslint.lintText(text, { filePath: `cms/features/${file}` })
  return messages.map(({ ruleId }) => ruleId)
}

const CANCEL = `import { moveToCancelled } from '../orders/record/move-order.ts'`

test.each([
  ['making/songs/a.ts', `import '../../lifecycle/deliver.ts'`, 'import-x/no-restricted-paths'],
  ['making/songs/a.ts', `import '../earnings/ledger.ts'`, 'import-x/no-restricted-paths'],
  ['lifecycle/deliver.ts', CANCEL, 'no-restricted-imports'],
  ['making/songs/a.ts', `req.payload.db.find({})`, 'no-restricted-syntax'],
  ['making/songs/a.ts', 'database(req).execute(sql`select 1`)', 'no-restricted-syntax'],
])('lint refuses in %s: %s', async (file, text, rule) => {
  expect(await objections(file, text)).toEqual([rule])
})

test('lint allows an import downwards, and a move in its own file', async () => {
  expect(await objections('making/earnings/a.ts', `import '../songs/songs.ts'`)).toEqual([])
  expect(await objections('lifecycle/cancel.ts', CANCEL)).toEqual([])
})

test('a feature writes with Drizzle only to its own tables', () => {
  const writes = globSync('cms/features/**/*.ts', { cwd: projectRoot }).flatMap((file) =>
    [...read(file).matchAll(/database\([^)]*\)\s*\.(?:insert|update|delete)\((\w+)\)/g)].map(
      ([, table]) => ({ file, table }),
    ),
  )
  const foreign = writes.filter(({ file, table }) => {
    const folder = globSync(`${dirname(file)}/*.ts`, { cwd: projectRoot })
      .map(read)
      .join('')
    const collection = `slug: '${table.replaceAll('_', '-')}'`
    return !new RegExp(`${collection}|const ${table} = pgTable|tables: {[^}]*\\b${table}\\b`).test(
      folder,
    )
  })
  expect(writes.length).toBeGreaterThan(50)
  expect(foreign).toEqual([])
})
