interface Command {
  summary: string
  /** The arguments, as `help` shows them. */
  usage?: string
  load(): Promise<{ run(args: string[]): Promise<void> }>
}

export const COMMANDS: Record<string, Command> = {
  start: {
    summary: 'Build what has changed and serve the shop',
    load: () => import('./commands/start.ts'),
  },
  dev: {
    summary: 'Serve the shop, reloading the site and the CMS as their source changes',
    load: () => import('./commands/dev.ts'),
  },
  build: {
    summary: 'Build the CMS and the site’s code ahead of the first start; needs no settings',
    load: () => import('./commands/build.ts'),
  },
  doctor: {
    usage: '[--mail-to <email>]',
    summary: 'Check the settings, database, storage, ffmpeg, mail and Stripe, and say what to mend',
    load: () => import('./commands/doctor.ts'),
  },
  backup: {
    usage: '[file or folder]',
    summary: 'Write the database and the files to one archive, even while the shop runs',
    load: () => import('./commands/backup.ts'),
  },
  restore: {
    usage: '<archive> [options]',
    summary: 'Check an archive and bring it back. Options: --check, --overwrite, --new-secret',
    load: () => import('./commands/restore.ts'),
  },
  'sweep-files': {
    usage: '[--all]',
    summary: 'Compare the files with the records now. --all sets strays aside, however many',
    load: () => import('./commands/sweep-files.ts'),
  },
  'create-admin': {
    usage: '<email> [options]',
    summary: 'Make an admin. Options: --name <name>, --password-stdin, --existing',
    load: () => import('./commands/create-admin.ts'),
  },
  'reset-mfa': {
    usage: '<email>',
    summary: 'Let staff who have lost their phone set up a new authenticator',
    load: () => import('./commands/reset-mfa.ts'),
  },
  'remove-demo-content': {
    summary: 'Remove the fictional artists, samples, reviews, orders and figures for good',
    load: () => import('./commands/remove-demo-content.ts'),
  },
  'check-stripe': {
    usage: '[--currency <code>] [--tax]',
    summary: "Make each of the shop's calls to Stripe, with the test key in STRIPE_SECRET_KEY",
    load: () => import('./commands/check-stripe.ts'),
  },
  generate: {
    usage: '[migration name] [YYYYMMDD_HHMMSS]',
    summary:
      "Write the types, the Drizzle schema, the CMS's import map and, given a name, a migration",
    load: () => import('./commands/generate.ts'),
  },
  drills: {
    usage: '[name…]',
    summary: 'Cause faults in a scratch shop while it takes orders, then check its books',
    load: () => import('./commands/drills.ts'),
  },
  bench: {
    usage: '[size or part…] [--rounds n]',
    summary: 'Measure speed and memory in a scratch shop, at a usual size and at ten times that',
    load: () => import('./commands/bench.ts'),
  },
  test: {
    usage: '[check or file…]',
    summary: 'Run every check, or some of: format, lint, types, unit (these four: quick), api, e2e',
    load: () => import('./commands/test.ts'),
  },
}
