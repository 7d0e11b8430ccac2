import { PlainError } from '../../cms/adapters/plain-error.ts'

export interface Check {
  name: string
  /** Programs from node_modules/.bin, run one after another. */
  commands: string[][]
  needsShop?: boolean
  /** Runs only when it is named, since few machines have what it needs. */
  onRequest?: boolean
  /** The folder of its test files. */
  folder?: string
}

/** The word for all the checks that need no shop. */
const QUICK = 'quick'

/** Those without a shop stand longest first, so that lanes which share them end together. */
const CHECKS: Check[] = [
  { name: 'lint', commands: [['eslint', '--max-warnings', '0', '.']] },
  { name: 'unit', commands: [['vitest', 'run', '--project', 'unit']], folder: 'tests/unit' },
  {
    name: 'types',
    commands: [['tsc'], ['astro', 'check', '--tsconfig', 'src/tsconfig.astro.json']],
  },
  { name: 'format', commands: [['prettier', '--check', '--log-level', 'warn', '.']] },
  {
    name: 'api',
    commands: [['vitest', 'run', '--project', 'api']],
    folder: 'tests/api',
    needsShop: true,
  },
  { name: 'e2e', commands: [['playwright', 'test']], folder: 'tests/e2e', needsShop: true },
  {
    name: 'browsers',
    commands: [['vitest', 'run', '--project', 'browsers']],
    folder: 'tests/browsers',
    needsShop: true,
    onRequest: true,
  },
]

/** The checks that these words name, directly or by one of their test files; the usual ones for no words. */
export function chooseChecks(words: string[]): Check[] {
  const hasFile = ({ folder }: Check, word: string) => Boolean(folder && word.includes(folder))
  const isNamed = ({ name, needsShop }: Check, word: string) =>
    word === name || (word === QUICK && !needsShop)
  for (const word of words) {
    if (CHECKS.some((check) => isNamed(check, word) || hasFile(check, word))) continue
    const names = [QUICK, ...CHECKS.map(({ name }) => name)].join(', ')
    throw new PlainError(`"${word}" is neither a test file nor one of ${names}.`)
  }

  return CHECKS.flatMap((check) => {
    if (words.length === 0) return check.onRequest ? [] : check
    if (words.some((word) => isNamed(check, word))) return check
    const files = words.filter((word) => hasFile(check, word))
    if (files.length === 0) return []
    return { ...check, commands: check.commands.map((command) => [...command, ...files]) }
  })
}
