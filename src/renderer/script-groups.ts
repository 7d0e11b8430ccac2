const anyOf = (...paths: string[]): RegExp => new RegExp(paths.join('|'))

/**
 * Left alone, the bundler gives each small shared module a file of its own, and the builder asks for
 * forty-five of them in four rounds. A group takes its members' imports with it, and a page that needs
 * one member gets them all. So React may be used only from `controls` on, and zod only from `schemas` on.
 */
export const SCRIPT_GROUPS = [
  {
    name: 'page',
    test: anyOf(
      'src/client/(session|toast|linked-code)',
      'cms/browser/http',
      'player/song-player',
      'vite/preload-helper',
    ),
  },
  // Every page counts its visit, so `draft` must not take this with the builder's steps.
  { name: 'count-visit', test: anyOf('src/client/count-visit') },
  {
    name: 'words',
    test: anyOf(
      'cms/domain/\\w+/(catalogue|money|next-path|occasions|song-title|song-options|needed-by).ts',
      'cms/artwork/(markup|sleeve).ts',
      'src/features/orders/dates',
      'player/controls',
    ),
  },
  {
    name: 'controls',
    test: anyOf(
      'node_modules/(react|@nanostores/react)/',
      'src/ui/(Button|Dialog|Sleeve|TextField|player/Player).tsx',
      'cms/browser/use-query',
      'lucide-react/.*/arrow-left\\.',
    ),
  },
  {
    name: 'ordering',
    test: anyOf(
      'cms/domain/\\w+/(promised-date|no-hurry|sings-in).ts',
      'src/features/orders/go-to-payment',
      'src/features/order-builder/use-(artists|later-part)',
    ),
  },
  { name: 'schemas', test: anyOf('cms/domain/\\w+/(text|seen|key-schema).ts') },
  {
    name: 'draft',
    test: anyOf(
      'src/client/(draft-store|unfinished-songs)',
      'src/features/order-builder/(gating|use-dates|use-steps|wording).ts',
    ),
  },
]
