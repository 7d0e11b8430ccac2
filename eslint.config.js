import js from '@eslint/js'
import astro from 'eslint-plugin-astro'
import { createNodeResolver, importX } from 'eslint-plugin-import-x'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores, includeIgnoreFile } from 'eslint/config'
import globals from 'globals'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import typescript from 'typescript-eslint'
import { supportedBrowsers } from './tests/lint/supported-browsers.ts'

const root = import.meta.dirname

/** Top to bottom. A layer may import from its own row and from those below. */
const CMS_LAYERS = [
  ['cms/cli'],
  ['cms/server', 'cms/demo'],
  ['cms/payload.config.ts', 'cms/shop-features.ts'],
  ['cms/features'],
  ['cms/http'],
  ['cms/access', 'cms/adapters', 'cms/db-schema.ts'],
  ['cms/browser', 'cms/artwork'],
  ['cms/domain'],
]
const SITE_LAYERS = [
  ['src/pages'],
  ['src/layouts'],
  ['src/features'],
  ['src/ui', 'src/client', 'src/content'],
]

/**
 * The areas of `cms/features` from top to bottom, and likewise the folders in each. A folder may
 * import only those that come after it, so no two can form a cycle. `lifecycle` is one folder.
 */
const FEATURE_AREAS = {
  desks:
    'visits morning statements journal opening mail-previews customers order-desk my-orders studio security',
  lifecycle: '',
  giving: 'follow-ups gifts keepsakes reviews song-samples downloads credits',
  making:
    'order-facts payouts earnings brief conversation memories dates deadlines offers songs lyrics revisions parcels',
  payments: 'fraud refunds disputes tax checkout discounts problems stripe-events money-records',
  orders: 'notices stage record',
  site: 'counting builder applications artist-terms menus pages addresses blocks faqs copy outlook figures catalogue look artists samples song-options videos photos contact',
  accounts: 'privacy users mfa login drafts name-recordings',
  platform:
    'scheduling downtime file-checks mail mail-wording brand legal-details shop-settings audit security-log publishing uploads cms-fields cms-look',
}
const DOMAIN_SUBJECTS =
  'desks giving making brief payments orders artists site catalogue accounts files values'

/** Each change of status may be made only by the file in `lifecycle` that does what follows it. */
const MOVES = {
  moveToPaid: 'pay',
  moveToStarted: 'accept',
  moveToDelivered: 'deliver',
  moveToRevising: 'revise',
  moveToReopened: 'withdraw-song',
  moveToCancelled: 'cancel',
}

/** The folders of `parent` in this order, one to a layer. One that is not named would go unchecked. */
function layersIn(parent, names) {
  const listed = names.split(' ')
  const present = readdirSync(join(root, parent)).filter((name) => !name.startsWith('.'))
  const unlisted = present.find((name) => !listed.includes(name))
  if (unlisted) throw new Error(`Give ${parent}/${unlisted} its place in eslint.config.js.`)
  return listed.map((name) => [`${parent}/${name}`])
}

function refuseMoves(except) {
  const importNames = Object.keys(MOVES).filter((name) => name !== except)
  const message = 'Call the function in lifecycle, which also does what follows from this move.'
  const patterns = [{ group: ['**/move-order.ts'], importNames, message }]
  return { 'no-restricted-imports': ['error', { patterns }] }
}

function oneWay(layers) {
  return layers.slice(1).map((target, row) => ({
    target,
    from: layers.slice(0, row + 1).flat(),
    message: 'Imports run one way: see the layers in eslint.config.js.',
  }))
}

const zones = [
  ...oneWay(CMS_LAYERS),
  ...oneWay(SITE_LAYERS),
  ...oneWay(layersIn('cms/domain', DOMAIN_SUBJECTS)),
  ...oneWay(layersIn('cms/features', Object.keys(FEATURE_AREAS).join(' '))),
  ...Object.entries(FEATURE_AREAS).flatMap(([area, folders]) =>
    folders ? oneWay(layersIn(`cms/features/${area}`, folders)) : [],
  ),
  { target: 'cms', from: 'src', message: 'The CMS never imports the site.' },
  {
    target: 'src',
    from: 'cms',
    except: ['./domain', './artwork', './browser', './payload-types.ts'],
    message: 'The site takes only the shared folders of cms, and the generated types.',
  },
  { target: 'cms/server', from: 'cms/demo', message: 'A live shop never loads the demo.' },
  { target: ['cms', 'src', 'bin'], from: 'tests', message: 'The product never imports its tests.' },
  { target: 'bin', from: ['cms', 'src', 'node_modules'], message: 'The launcher stands alone.' },
]

export default defineConfig(
  includeIgnoreFile(join(root, '.gitignore')),
  globalIgnores(['cms/migrations', 'cms/{payload-types,db-schema}.ts', 'cms/app/**/importMap.js']),
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [createNodeResolver()],
      'import-x/extensions': ['.ts', '.tsx', '.js'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/ignore': ['node_modules'],
    },
    rules: {
      eqeqeq: ['error', 'smart'],
      'max-lines': ['error', 300],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', varsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      'import-x/no-restricted-paths': ['error', { basePath: root, zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-extraneous-dependencies': ['error', { packageDir: root }],
    },
  },
  {
    files: ['{cms,src}/**/*.{ts,tsx}'],
    // Scripts inside Astro files reach ESLint under such names, and are in no TypeScript project.
    ignores: ['**/*.astro/**'],
    languageOptions: { parserOptions: { project: 'tsconfig.json', tsconfigRootDir: root } },
    rules: {
      // A forgotten `await` would let a write escape its transaction.
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['{cms,src}/**/*.tsx', '{cms,src}/**/use-*.ts'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['{src,cms/domain,cms/artwork,cms/browser}/**/*.{ts,tsx}', 'cms/features/**/*.tsx'],
    // The last three run only while the site is built.
    ignores: ['**/*.astro/**', 'src/renderer/**', 'src/content/look-up.ts', '**/home-samples.ts'],
    plugins: { shop: { rules: { 'supported-browsers': supportedBrowsers } } },
    rules: { 'shop/supported-browsers': 'error' },
  },
  { files: ['cms/**'], rules: refuseMoves() },
  ...Object.entries(MOVES).map(([name, file]) => ({
    files: [`cms/features/lifecycle/${file}.ts`],
    rules: refuseMoves(name),
  })),
  {
    files: ['cms/{features,demo}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `MemberExpression[property.name='db']:matches([object.name='payload'], [object.property.name='payload'])`,
          message: "Use Payload's Local API, or `database(req)` with a typed query.",
        },
        {
          selector: `CallExpression[callee.property.name='execute'], CallExpression[callee.object.name='sql'][callee.property.name=/^(raw|identifier)$/]`,
          message: 'Name tables and columns through the schema, so that the type check sees them.',
        },
      ],
    },
  },
  {
    files: ['cms/{domain,artwork,browser}/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['node:*', 'payload'], message: 'Browsers import the domain.' }] },
      ],
    },
  },
  {
    // Tests read the API's answers as the untyped JSON that they are.
    files: ['tests/**'],
    rules: { '@typescript-eslint/no-explicit-any': 'off', 'no-empty-pattern': 'off' },
  },
)
