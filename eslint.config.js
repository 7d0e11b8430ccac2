import js from '@eslint/js'
import astro from 'eslint-plugin-astro'
import { createNodeResolver, importX } from 'eslint-plugin-import-x'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores, includeIgnoreFile } from 'eslint/config'
import globals from 'globals'
import { join } from 'node:path'
import typescript from 'typescript-eslint'

const root = import.meta.dirname

/** Top to bottom. A layer may import from its own row and from those below. */
const CMS_LAYERS = [
  ['cms/cli'],
  ['cms/server', 'cms/demo'],
  ['cms/payload.config.ts', 'cms/shop-features.ts'],
  ['cms/features'],
  ['cms/http'],
  ['cms/access', 'cms/adapters'],
  ['cms/browser', 'cms/artwork'],
  ['cms/domain'],
]
const SITE_LAYERS = [
  ['src/pages'],
  ['src/layouts'],
  ['src/features'],
  ['src/ui', 'src/client', 'src/content'],
]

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
  globalIgnores(['cms/migrations', 'cms/payload-types.ts', 'cms/app/**/importMap.js']),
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
