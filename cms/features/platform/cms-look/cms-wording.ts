const ABOUT_TO_RESTORE =
  'What it said on {{versionDate}} becomes the draft, and any time set for publishing is cleared. The site stays as it is until you publish.'

/** Where Payload's own words would be untrue here, or unclear. */
export const cmsWording = {
  // An empty cell would read "<No Reference>".
  general: { noLabel: '–' },
  version: {
    restoreThisVersion: 'Restore as a draft',
    confirmVersionRestoration: 'Restore this version?',
    aboutToRestore: ABOUT_TO_RESTORE,
    aboutToRestoreGlobal: ABOUT_TO_RESTORE,
    problemRestoringVersion:
      'This version was not restored. It may need something that has since been deleted or taken.',
  },
}
